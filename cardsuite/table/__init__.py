"""The card table that every game plays on."""
