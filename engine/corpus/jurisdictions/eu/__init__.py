"""Names EU cases and acts, finds citations of them, and downloads them from Cellar."""
