//! Why a message changed nothing.

use crate::online::protocol::{ErrorCode, ServerMessage};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Refused {
    pub(super) code: ErrorCode,
    message: String,
}

impl Refused {
    pub(super) fn new(code: ErrorCode, message: impl ToString) -> Self {
        Self { code, message: message.to_string() }
    }
}

impl From<Refused> for ServerMessage {
    fn from(Refused { code, message }: Refused) -> Self {
        Self::Error { code, message }
    }
}

pub(super) fn refuse<T>(code: ErrorCode, message: impl ToString) -> Result<T, Refused> {
    Err(Refused::new(code, message))
}
