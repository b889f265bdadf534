#[derive(clap::Args)]
pub struct Shot {}
impl Shot {
    pub fn run(self, _: std::sync::Arc<crate::Content>, _: u64) -> super::Outcome {
        Err("".into())
    }
}
