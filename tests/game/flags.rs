use crate::program::Sandbox;

#[test]
fn a_bad_flag_is_refused_with_the_cause() {
    let faults = [
        ("simulate", "--games"),
        ("simulate --games 0", "1..="),
        ("simulate --gmes 1", "--games"),
        ("simulate --games 1 --seed banana", "banana"),
        ("simulate --games 1 --bot clever", "careful"),
        ("simulate --games 1 --party amazone", "did you mean \"amazon\""),
        ("simulate --games 1 --party elf,elf,elf,elf,elf", "1 to 4"),
        ("simulate --games 1 --season high_summer", "did you mean \"high-summer\""),
        ("simulate --games 1 --quest outlw", "did you mean \"outlaw\""),
        ("simulate --games 1 --difficulty grimm", "did you mean \"grim\""),
        ("--load a.ron simulate --games 1", "--load"),
        ("rules creature tremendus-troll", "did you mean \"tremendous-troll\""),
        ("rules trade --attitude freindly --roll 1", "did you mean \"friendly\""),
        ("rules trade --attitude friendly --roll 6", "1..=5"),
        ("rules impression --group order --party elf --face dwarf", "not in the party"),
        ("rules list heroes --data nowhere", "nowhere"),
    ];
    let sandbox = Sandbox::new();
    faults.into_iter().for_each(|(arguments, cause)| sandbox.refuses(arguments, &[cause]));
}
