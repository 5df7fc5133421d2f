class_name Rules

const DASH = 500.0
