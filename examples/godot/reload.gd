extends Reference

# Compiles the export afresh: load() would give the cached script. Null if it cannot be read.
static func read(path: String) -> GDScript:
	var file := File.new()
	if file.open(path, File.READ) != OK:
		return null
	var script := GDScript.new()
	script.source_code = file.get_as_text()
	return script if script.reload() == OK else null
