"""The rules of a career: floors, tables, money and reputation. No Qt."""
