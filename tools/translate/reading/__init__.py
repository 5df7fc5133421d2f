"""From clang's tree to the neutral one. Whatever is outside the subset raises a Refusal."""
