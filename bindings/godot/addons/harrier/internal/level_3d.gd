@tool
extends RefCounted
## Gathers the colliders and regions of a 3D scene, and has Godot bake the ground if no region gives it.

const Shapes := preload("shapes_3d.gd")
const Space := preload("space.gd")
const GROUP := &"_harrier_colliders"
## How far an endless floor reaches beyond the other colliders, in meters.
const MARGIN := 50.0
## Along a side of the bake. A million take about a second.
const USUAL_CELLS := 1000.0
const MOST_CELLS := 2000.0


static func gather(nodes: Array[Node], world: HarrierWorld3D) -> Dictionary:
	var triangles := _triangles_of(nodes, world)
	triangles.append_array(_endless_floors(nodes, Shapes.box_round(triangles)))
	var found := {"triangles": triangles, "surfaces": [], "baked_clearance": 0.0, "baked_error": 0.0}
	for node in nodes:
		var region := node as NavigationRegion3D
		if region and region.enabled and region.navigation_mesh:
			_add_surfaces(found, region.navigation_mesh, region.global_transform)
	found.bake = [world.clearance, world.headroom, world.step_height, world.steepest_slope]
	return found


static func build(found: Dictionary, world: HarrierWorld3D) -> HarrierLevel:
	var fields := found.merged({"up": "y"}).duplicate(true)
	fields.erase("bake")
	if not fields.surfaces:
		if not fields.triangles:
			return HarrierLevel.new()
		if not (world.clearance > 0 and world.headroom > 0 and world.step_height >= 0):
			push_error("%s: clearance and headroom must be over 0, and step_height 0 or more." % world.get_path())
			return null
		_add_surfaces(fields, _bake(fields.triangles, world), Transform3D())
	return HarrierLevel.build(fields)


## Counterclockwise from outside, as Harrier wants them.
static func _triangles_of(nodes: Array[Node], world: HarrierWorld3D) -> PackedVector3Array:
	var settings := NavigationMesh.new()
	settings.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	settings.geometry_collision_mask = world.collision_mask
	settings.geometry_source_geometry_mode = NavigationMesh.SOURCE_GEOMETRY_GROUPS_EXPLICIT
	settings.geometry_source_group_name = GROUP
	var source := NavigationMeshSourceGeometryData3D.new()
	for node in nodes:
		if node is not CSGShape3D:
			node.add_to_group(GROUP)
	NavigationServer3D.parse_source_geometry_data(settings, source, world)
	for node in nodes:
		node.remove_from_group(GROUP)
		# Godot's parser would read these back from the graphics card.
		var solid := node as CSGShape3D
		if solid and solid.is_root_shape() and solid.get_meshes():
			source.add_faces(solid.bake_collision_shape().get_faces(), solid.global_transform)
	var corners := source.get_vertices().to_byte_array().to_vector3_array()
	var triangles := PackedVector3Array()
	for index in source.get_indices():
		triangles.append(corners[index])
	return triangles


## Godot's parser leaves out world boundaries.
static func _endless_floors(nodes: Array[Node], others: AABB) -> PackedVector3Array:
	var triangles := PackedVector3Array()
	var box := others.grow(MARGIN)
	for node in nodes:
		for placed in Space.placed_shapes(node):
			var boundary := placed[0] as WorldBoundaryShape3D
			if not boundary:
				continue
			var plane := (placed[1] as Transform3D) * boundary.plane
			if plane.normal.y < 0.5:
				continue
			for share: Vector3 in [Vector3.ZERO, Vector3.BACK, Vector3.ONE, Vector3.ZERO, Vector3.ONE, Vector3.RIGHT]:
				var corner := box.position + box.size * share
				triangles.append(corner + Vector3.DOWN * plane.distance_to(corner) / plane.normal.y)
	return triangles


static func _bake(triangles: PackedVector3Array, world: HarrierWorld3D) -> NavigationMesh:
	var size := Shapes.box_round(triangles).size
	var side := sqrt(size.x * size.z)
	var mesh := NavigationMesh.new()
	mesh.agent_radius = maxf(world.clearance, side / MOST_CELLS)
	if mesh.agent_radius > world.clearance * 1.01:
		var text := "%s: the level is so large that agents keep %.2f m from walls. Give it navigation regions."
		push_warning(text % [world.get_path(), mesh.agent_radius])
	mesh.cell_size = mesh.agent_radius / (2 if 2 * side <= USUAL_CELLS * mesh.agent_radius else 1)
	mesh.cell_height = mesh.cell_size / 2
	mesh.agent_height = ceilf(world.headroom / mesh.cell_height) * mesh.cell_height
	# The bake takes a slope for steps, one to a cell.
	var climb := maxf(world.step_height, mesh.cell_size * tan(world.steepest_slope) * 2)
	mesh.agent_max_climb = roundf(climb / mesh.cell_height) * mesh.cell_height
	mesh.agent_max_slope = rad_to_deg(world.steepest_slope) + 0.1
	mesh.edge_max_error = 1
	var source := NavigationMeshSourceGeometryData3D.new()
	source.append_arrays(triangles.to_byte_array().to_float32_array(), range(triangles.size()))
	NavigationServer3D.bake_from_source_geometry_data(mesh, source)
	return mesh


static func _add_surfaces(fields: Dictionary, mesh: NavigationMesh, transform: Transform3D) -> void:
	var vertices := transform * mesh.get_vertices()
	for index in mesh.get_polygon_count():
		var outline := PackedVector3Array()
		for corner in mesh.get_polygon(index):
			outline.append(vertices[corner])
		(fields.surfaces as Array).append(outline)
		fields.baked_clearance = maxf(fields.baked_clearance, mesh.agent_radius)
		fields.baked_error = maxf(fields.baked_error, mesh.agent_max_climb + 2 * mesh.cell_height)
