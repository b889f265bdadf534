//! What steps and facts have in common: a system answers one kind of either.

use std::any::TypeId;

/// A step or a fact, of any kind.
pub trait Message: Send + Sync + 'static {
    /// Of the struct that stands for its kind.
    fn kind(&self) -> TypeId;
}

/// One kind of step or fact.
pub trait MessageKind: Sized + Send + Sync + 'static {
    type Family: Message;
    fn from_message(message: &Self::Family) -> Option<Self>;
}
