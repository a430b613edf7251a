"""Plain values that pass between the layers."""
