//! A picture as text, for a web page that holds its own.

use std::io::Cursor;

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::math::UVec2;
use image::{ExtendedColorType, ImageFormat, ImageResult, write_buffer_with_format};

/// Of straight RGBA8.
pub fn data_url(pixels: &[u8], size: UVec2) -> ImageResult<String> {
    let mut png = Cursor::new(Vec::new());
    write_buffer_with_format(&mut png, pixels, size.x, size.y, ExtendedColorType::Rgba8, ImageFormat::Png)?;
    Ok(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png.get_ref())))
}
