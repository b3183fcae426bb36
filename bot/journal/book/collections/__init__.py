"""Books that hold several stories."""
