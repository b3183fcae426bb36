"""SQLite: the schema, its migrations, and plain queries."""
