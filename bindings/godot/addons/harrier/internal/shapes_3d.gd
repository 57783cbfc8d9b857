@tool
extends RefCounted
## Reads 3D collision shapes as clouds of points, whose hulls they are.

const Space := preload("space.gd")
const CIRCLE_SIDES := 16


## Those of each of a node's shapes that has an end, in the scene's coordinates.
static func points_of(node: Node, even_disabled := false) -> Array[PackedVector3Array]:
	var found: Array[PackedVector3Array] = []
	for placed in Space.placed_shapes(node, even_disabled):
		var points := _points_on(placed[0])
		if points:
			found.append((placed[1] as Transform3D) * points)
	return found


static func box_round(points: PackedVector3Array) -> AABB:
	var box := AABB(points[0], Vector3.ZERO) if points else AABB()
	for point in points:
		box = box.expand(point)
	return box


static func _points_on(shape: Shape3D) -> PackedVector3Array:
	if shape is BoxShape3D:
		var size := (shape as BoxShape3D).size
		return range(8).map(AABB(-size / 2, size).get_endpoint)
	if shape is ConvexPolygonShape3D:
		return (shape as ConvexPolygonShape3D).points
	if shape is ConcavePolygonShape3D:
		return (shape as ConcavePolygonShape3D).get_faces()
	var points := PackedVector3Array()
	if shape is SphereShape3D or shape is CapsuleShape3D or shape is CylinderShape3D:
		var radius: float = shape.get(&"radius")
		var top: float = radius if shape is SphereShape3D else shape.get(&"height") / 2
		var rim := top if shape is CylinderShape3D else top - radius
		points = [Vector3.UP * top, Vector3.DOWN * top]
		for corner in CIRCLE_SIDES:
			var out := Vector2.from_angle(TAU * corner / CIRCLE_SIDES) * radius
			points.append_array([Vector3(out.x, rim, out.y), Vector3(out.x, -rim, out.y)])
	return points
