pub fn play(_: std::sync::Arc<crate::Content>, _: Option<u64>, _: Option<crate::Game>) -> Result<(), String> {
    Ok(())
}
