"""What happens today? A voyage under way."""
