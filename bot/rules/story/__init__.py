"""What any journal has: scenes, a cast, callbacks and the Oracle."""
