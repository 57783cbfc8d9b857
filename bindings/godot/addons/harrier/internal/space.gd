@tool
@abstract
extends RefCounted
## All that differs between 2D and 3D scenes. Vectors and nodes are those of the subclass's dimension.

const Space := preload("space.gd")
## The navigation layers that fit one of Harrier's profiles.
const LAYERS := 0x7fffffff

static var _both: Dictionary[bool, Space] = {}


## The size of a node's collision shapes.
class Extent:
	var has_shapes := false
	var radius := 0.0
	var height := 0.0
	## How far its origin is above its feet.
	var lift := 0.0


## What a level is made from.
class Survey:
	var geometry := {"links": []}
	## The node of each link.
	var links := []
	## The instance id of every node that it was made from.
	var nodes: Dictionary[int, bool] = {}


static func of(is_solid: bool) -> Space:
	if is_solid not in _both:
		# The subclasses cannot be preloaded by their own base.
		var folder := (Space as Script).resource_path.get_base_dir()
		_both[is_solid] = (load(folder.path_join("space_3d.gd" if is_solid else "space_2d.gd")) as GDScript).new()
	return _both[is_solid]


## Each collision shape of a node, with its transform in the scene.
static func placed_shapes(node: Node, even_disabled := false) -> Array[Array]:
	var found: Array[Array] = []
	if node is not CollisionObject2D and node is not CollisionObject3D:
		return found
	for holder: int in node.get_shape_owners():
		if node.is_shape_owner_disabled(holder) and not even_disabled:
			continue
		var transform: Variant = node.global_transform * node.shape_owner_get_transform(holder)
		for index: int in node.shape_owner_get_shape_count(holder):
			found.append([node.shape_owner_get_shape(holder, index), transform])
	return found


## A node's position. Anything else is left for the core to check.
func point_of(value: Variant) -> Variant:
	return value.global_position if holds(value) else value


## Likewise for a list of points too, which may be a path node. Lists are copied.
func points_of(value: Variant) -> Variant:
	if typeof(value) == TYPE_ARRAY:
		return Array(value as Array, TYPE_NIL, &"", null).map(point_of)
	if typeof(value) > TYPE_ARRAY:
		return Array(value)
	var along: Variant = _points_along(value) if holds(value) else null
	return point_of(value) if along == null else along


func find_path(core: HarrierWorld, from: Variant, to: Variant, radius: float) -> Array:
	if not core:
		return []
	var waypoints: Array = core.level().find_path(from, to, {"clearance": radius, "profile": 1}).get("waypoints", [])
	return waypoints.map(func(waypoint: Dictionary) -> Variant: return waypoint.position)


func survey(world: Node) -> Survey:
	var found := Survey.new()
	var nodes: Array[Node] = []
	var open: Array[Node] = [world.get_parent()]
	while open:
		var node: Node = open.pop_back()
		if node != world.get_parent() and _is_apart(node):
			continue
		if _is_fixed_scenery(node, world):
			nodes.append(node)
			found.nodes[node.get_instance_id()] = true
		if node.is_class("NavigationLink" + suffix()):
			_note_link(found, node)
		var children := node.get_children()
		children.reverse()
		open.append_array(children)
	found.geometry.merge(_gather(nodes, world))
	return found


## Whether `survey` would take a node.
func shapes_level(node: Node, world: Node) -> bool:
	if not _is_fixed_scenery(node, world):
		return false
	while node != world.get_parent():
		if not node or _is_apart(node):
			return false
		node = node.get_parent()
	return true


func _is_fixed_scenery(node: Node, world: Node) -> bool:
	return _is_scenery(node, world.get(&"collision_mask")) and not _has_child(node, HarrierZone)


## Nothing under such a node is part of the level.
func _is_apart(node: Node) -> bool:
	return node is Viewport or _has_child(node, HarrierAgent)


func _note_link(found: Survey, link: Node) -> void:
	var from: Variant = link.call(&"get_global_start_position")
	var to: Variant = link.call(&"get_global_end_position")
	var layers: int = link.get(&"navigation_layers") & LAYERS
	if not link.get(&"enabled") or layers == 0:
		return
	var fields := {"from": from, "to": to, "both_ways": link.get(&"bidirectional"), "only_for": layers}
	fields.by_game = link.get_meta(&"by_game", false)
	fields.capacity = link.get_meta(&"capacity", 0)
	if link.get(&"enter_cost") != 0 or link.get(&"travel_cost") != 1:
		fields.cost = link.get(&"enter_cost") + link.get(&"travel_cost") * _distance(from, to)
	(found.geometry.links as Array).append(fields)
	found.links.append(link)


## Where a body that enters a link will be at its other end.
func far_end(link: Node, body: Node, lift: float) -> Variant:
	var feet: Variant = feet_of(body, lift)
	var start: Variant = link.call(&"get_global_start_position")
	var end: Variant = link.call(&"get_global_end_position")
	return (start if _distance(feet, start) > _distance(feet, end) else end) + point_of(body) - feet


## The properties that put a body back where it is.
func save_body(body: Node) -> Dictionary:
	var saved := {}
	for property: String in ["transform", "velocity", "linear_velocity"]:
		if property == "transform" or (has_physics(body) and property in body):
			saved[property] = body.get(property)
	return saved


static func _has_child(node: Node, kind: Script) -> bool:
	for child in node.get_children():
		if is_instance_of(child, kind):
			return true
	return false


@abstract func suffix() -> String
@abstract func up() -> String
@abstract func holds(node: Variant) -> bool
@abstract func on_ground(offset: Vector2) -> Variant
@abstract func rise(from: Variant, to: Variant) -> float
@abstract func ground_distance(from: Variant, to: Variant) -> float
@abstract func _distance(from: Variant, to: Variant) -> float
@abstract func _points_along(node: Node) -> Variant

@abstract func _is_scenery(node: Node, mask: int) -> bool
@abstract func _gather(nodes: Array[Node], world: Node) -> Dictionary
@abstract func build(found: Survey, world: Node) -> HarrierLevel
@abstract func measure(node: Node) -> Extent
@abstract func shape_nodes(node: Node) -> Array[Node]
## The `outline`, and in 3D the `height`, of each of a node's shapes, even if that is disabled.
@abstract func footprints(node: Node) -> Array[Dictionary]

@abstract func has_physics(node: Node) -> bool
@abstract func feet_of(node: Node, lift: float) -> Variant
@abstract func heading_of(node: Node) -> float
@abstract func turn(node: Node, heading: float) -> void
@abstract func drive(node: Node, velocity: Variant, delta: float) -> void
## Moves a body along the ground through anything, and up or down toward the height of a point.
@abstract func carry(node: Node, stride: Variant, toward: Variant, climb: float) -> void

## That of a node that draws one, made ready for a horde; else null.
@abstract func multimesh_of(node: Node, radius: float) -> MultiMesh
@abstract func fill(node: Node, core: HarrierWorld, ids: PackedInt64Array, turns: bool) -> void
@abstract func new_drawing() -> Node
@abstract func draw(drawing: Node, lines: Dictionary[Color, Variant]) -> void
