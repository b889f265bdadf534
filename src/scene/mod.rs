//! The 3D diorama.
