## One layer of tiles: a TileMapLayer, or a layer of the older TileMap.
extends RefCounted

const HangtimeSenses := preload("level_senses.gd")
const HangtimeShapes := preload("level_shapes.gd")

# The bits of a cell's alternative tile that turn it, since Godot 4.2.
const FLIP_H := 1 << 12
const FLIP_V := 1 << 13
const TRANSPOSE := 1 << 14

var node: Node2D
var name: String
var place: Transform2D
var cell_size: Vector2
var solid_cells := 0

var _layer: Array ## what a TileMap's methods take before a TileMapLayer's arguments
var _senses: HangtimeSenses
var _is_grid: bool
var _tiles := [] ## each with its shapes about the centre of its cell, before `place`
var _tile_of_key := {}
var _cells := [] ## the column, row, index in `_tiles` and centre of each


## The enabled layers of `map`, as the arguments that name each. Empty for any other node.
static func layers_of(map: Node) -> Array:
	if map.is_class("TileMap") and map.tile_set != null:
		return range(map.get_layers_count()).filter(map.is_layer_enabled).map(
				func(layer: int) -> Array: return [layer])
	# A TileMap keeps its layers as hidden children.
	var is_own := map.is_class("TileMapLayer") and map in map.get_parent().get_children()
	return [[]] if is_own and map.enabled and map.tile_set != null else []


func _init(map: Node2D, layer: Array, senses: HangtimeSenses) -> void:
	node = map
	_layer = layer
	_senses = senses
	name = map.name
	if layer and map.get_layers_count() > 1:
		var own: String = map.get_layer_name(layer[0])
		name += "/" + (own if own else "Layer %d" % layer[0])
	place = map.global_transform
	cell_size = Vector2(map.tile_set.tile_size) * place.get_scale().abs()
	_is_grid = map.tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE \
			and place.x.y == 0 and place.y.x == 0 and place.x.x > 0 and place.y.y > 0
	var cells: Array = map.callv(&"get_used_cells", layer)
	cells.sort_custom(func(a: Vector2i, b: Vector2i) -> bool:
		return a.y < b.y or (a.y == b.y and a.x < b.x))
	for cell: Vector2i in cells:
		var tile := _tile_at(cell)
		if tile >= 0:
			_cells.append([cell.x, cell.y, tile, map.map_to_local(cell)])
			solid_cells += 1 if _tiles[tile].is_solid else 0


func bounds() -> Rect2:
	var box := Rect2(_cells[0][3] if _cells else Vector2.ZERO, Vector2.ZERO)
	for cell: Array in _cells:
		box = box.expand(cell[3])
	return (place * box).grow(cell_size.x / 2)


## False if it is turned or mirrored, or its cells are not squares in rows.
func is_grid() -> bool:
	return _is_grid


## Its kinds of tile, and the column, row, length and kind of each run of cells.
func as_grid() -> Dictionary:
	var to_corner := Transform2D(place.x, place.y, cell_size / 2)
	var runs := []
	for cell: Array in _cells:
		if runs and runs[-1] == cell[2] and runs[-3] == cell[1] and runs[-4] + runs[-2] == cell[0]:
			runs[-2] += 1
		else:
			runs.append_array([cell[0], cell[1], 1, cell[2]])
	var tiles := _tiles.map(func(tile: Dictionary) -> Dictionary:
		return {"names": tile.names, "shapes": _placed(tile, to_corner)})
	return {"name": name, "grid": HangtimeShapes.numbers([place.origin, cell_size]), "tiles": tiles,
			"runs": runs}


## The shapes of all its cells, in the world.
func as_shapes() -> Array:
	var shapes := []
	for cell: Array in _cells:
		shapes.append_array(_placed(_tiles[cell[2]], place.translated_local(cell[3])))
	return shapes


func _placed(tile: Dictionary, to: Transform2D) -> Array:
	return tile.shapes.map(func(shape: Dictionary) -> Array:
		return ["polygon", HangtimeShapes.numbers(to * shape.points)] + shape.names)


func _ask(method: StringName, cell: Vector2i) -> Variant:
	return node.callv(method, _layer + [cell])


## -1 for a cell that holds a scene, whose nodes are read like any others.
func _tile_at(cell: Vector2i) -> int:
	var source: int = _ask(&"get_cell_source_id", cell)
	var atlas: Vector2i = _ask(&"get_cell_atlas_coords", cell)
	var alternative: int = _ask(&"get_cell_alternative_tile", cell)
	var key := Vector4i(source, atlas.x, atlas.y, alternative)
	if not _tile_of_key.has(key):
		var tiles := node.tile_set.get_source(source) as TileSetAtlasSource \
				if node.tile_set.has_source(source) else null
		var own := alternative & (FLIP_H - 1)
		var exists := tiles != null and tiles.has_tile(atlas) \
				and tiles.has_alternative_tile(atlas, own)
		_tile_of_key[key] = _add_tile(tiles.get_tile_data(atlas, own), key) if exists else -1
	return _tile_of_key[key]


func _add_tile(data: TileData, key: Vector4i) -> int:
	var tile := {"names": _custom_names(data), "shapes": _shapes_of(data, key.w)}
	tile.is_solid = tile.shapes.any(func(shape: Dictionary) -> bool:
		return HangtimeSenses.SOLID in shape.names or HangtimeSenses.ONE_WAY in shape.names)
	# Tiles that are only pictures are kept as one kind, so that a layer of them stays small.
	if tile.names or tile.shapes:
		var own := key.w & (FLIP_H - 1)
		tile.names.append("tile:id=%d:%d:%d" % [key.x, key.y, key.z] + (":%d" % own if own else ""))
	if tile not in _tiles:
		_tiles.append(tile)
	return _tiles.find(tile)


func _custom_names(data: TileData) -> Array:
	var names := []
	for layer: int in node.tile_set.get_custom_data_layers_count():
		var key: String = node.tile_set.get_custom_data_layer_name(layer)
		var value: Variant = data.get_custom_data_by_layer_id(layer)
		if value is bool and value:
			names.append("tile:" + key)
		elif (value is String or value is StringName or value is int or value is float) and value:
			names.append("tile:%s=%s" % [key, value])
	return names


func _shapes_of(data: TileData, alternative: int) -> Array:
	if node.get(&"collision_enabled") == false:
		return []
	var turn := Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO) if alternative & TRANSPOSE \
			else Transform2D.IDENTITY
	turn = turn.scaled(Vector2(-1 if alternative & FLIP_H else 1, -1 if alternative & FLIP_V else 1))
	var shapes := []
	for layer: int in node.tile_set.get_physics_layers_count():
		var layers: int = node.tile_set.get_physics_layer_collision_layer(layer)
		for polygon: int in data.get_collision_polygons_count(layer):
			var points := data.get_collision_polygon_points(layer, polygon)
			var names := _senses.sensors_of(layers).map(
					func(sensor: String) -> String: return "tile:sensor=" + sensor)
			if _senses.is_solid(layers):
				var is_one_way := data.is_collision_polygon_one_way(layer, polygon)
				names = [HangtimeSenses.ONE_WAY if is_one_way else HangtimeSenses.SOLID]
			if names and points.size() > 2:
				shapes.append({"points": turn * points,
						"names": names + HangtimeSenses.layer_names("tile:", layers)})
	return shapes
