"""Ask and Review: what to do at a choice, why, and what another action has cost."""
