"""From the neutral tree to text: `page`, `expressions` and `writer`, and then each language."""
