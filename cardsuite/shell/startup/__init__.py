"""What a launch settles before the window opens: its request, language and single instance."""
