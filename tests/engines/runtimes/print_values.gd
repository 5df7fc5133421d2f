# Prints the constants of a script or the properties of a resource, whichever --load=PATH names.
# Runs in Godot 3 and 4.
extends SceneTree


func _init() -> void:
	var loaded := load(Array(OS.get_cmdline_args()).back().trim_prefix("--load="))
	var values := {}
	if loaded is GDScript:
		values = loaded.get_script_constant_map()
	else:
		for property in loaded.get_script().get_script_property_list():
			if property.type != TYPE_NIL:  # the rest are headings
				values[property.name] = loaded.get(property.name)
	for key in values:
		print(("%s=%s" % [key, _exact(values[key])]).to_lower())
	quit()


# Godot prints too few digits, so a float goes out as its bits.
func _exact(value) -> String:
	if not value is float:
		return str(value)
	var bits := StreamPeerBuffer.new()
	bits.big_endian = true
	bits.put_double(value)
	return "bits:" + bits.data_array.hex_encode()
