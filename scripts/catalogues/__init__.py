"""The parts of scripts/translations."""
