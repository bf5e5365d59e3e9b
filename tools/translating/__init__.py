"""Keeping the catalogues in `resources/translations` in step with the source."""
