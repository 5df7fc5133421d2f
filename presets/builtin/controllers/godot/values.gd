extends RefCounted


## Sets each variable of `params` from the key or property of `values` that has its name, if there
## is one. `choices` has the enum of each variable that takes a name, such as "multiply".
static func fill(params: Object, values: Variant, choices: Dictionary) -> void:
	for property: Dictionary in params.get_property_list():
		if not property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE:
			continue
		var key: String = property["name"]
		var value: Variant = _value_of(values, key)
		if value is String or value is StringName:
			var names: Dictionary = choices.get(key, {})
			if not names.has(str(value).to_upper()):
				push_error('%s cannot be "%s"' % [key, value])
				continue
			value = names[str(value).to_upper()]
		if value != null:
			params.set(key, value)


static func _value_of(values: Variant, key: String) -> Variant:
	if values is Dictionary:
		var dictionary: Dictionary = values
		return dictionary.get(key)
	var object: Object = values
	return object.get(key)
