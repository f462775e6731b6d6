"""The table: what people see and touch."""
