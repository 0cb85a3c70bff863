//! A plan keeps each value's whole path, and reports spell it out, so many values under a long path cost their product.

use azure_native_json::Value;

use crate::PlanError;

/// About what one level takes beside its key.
const STEP_BYTES: usize = 32;
/// Paths up to this length cost a constant, and are not counted.
const SHORT_PATH: usize = 512;
pub(crate) const MOST_PATH_MIB: usize = 64;

pub(crate) fn check_paths(fields: &Value, whose: &'static str) -> Result<(), PlanError> {
    room_after(fields, 0, MOST_PATH_MIB << 20).map(drop).ok_or(PlanError::LongPaths(whose))
}

fn room_after(value: &Value, path: usize, room: usize) -> Option<usize> {
    let room = if path > SHORT_PATH { room.checked_sub(path)? } else { room };
    let below = path + STEP_BYTES;
    match value {
        Value::Array(items) => items.iter().try_fold(room, |room, item| room_after(item, below, room)),
        Value::Object(members) => {
            members.iter().try_fold(room, |room, (key, member)| room_after(member, below + key.len(), room))
        }
        _ => Some(room),
    }
}
