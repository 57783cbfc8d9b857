@tool
extends RefCounted
## One 2D collision shape, where it lies in the scene.

const Shape := preload("shapes_2d.gd")
const Space := preload("space.gd")
const CIRCLE_SIDES := 16
## Well past the edge of any floor.
const FAR := 1e6

var _shape: Shape2D
var _transform: Transform2D


static func of(node: Node, even_disabled := false) -> Array[Shape]:
	var found: Array[Shape] = []
	for placed in Space.placed_shapes(node, even_disabled):
		var shape := Shape.new()
		shape._shape = placed[0]
		shape._transform = placed[1]
		found.append(shape)
	return found


static func corners_of(box: Rect2) -> PackedVector2Array:
	return [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]


func is_endless() -> bool:
	return _shape is WorldBoundaryShape2D


## A polygon that holds it. Empty if it has no inside.
func outline() -> PackedVector2Array:
	var points := PackedVector2Array()
	if _shape is RectangleShape2D:
		points = corners_of(_shape.get_rect())
	elif _shape is ConvexPolygonShape2D:
		points = (_shape as ConvexPolygonShape2D).points
	elif _is_round():
		for corner in CIRCLE_SIDES:
			var direction := Vector2.from_angle(TAU * (corner + 0.5) / CIRCLE_SIDES)
			points.append(direction * _round_radius() / cos(PI / CIRCLE_SIDES) + _spine() * signf(direction.y))
	elif is_endless():
		var boundary := _shape as WorldBoundaryShape2D
		var foot := boundary.normal * boundary.distance
		var along := boundary.normal.orthogonal() * FAR
		var behind := -boundary.normal * FAR
		points = [foot - along, foot + along, foot + along + behind, foot - along + behind]
	return _transform * points


## The ends of its lines, in pairs, if it is made of lines.
func segments() -> PackedVector2Array:
	if _shape is SegmentShape2D:
		return _transform * PackedVector2Array([(_shape as SegmentShape2D).a, (_shape as SegmentShape2D).b])
	if _shape is ConcavePolygonShape2D:
		return _transform * (_shape as ConcavePolygonShape2D).segments
	return []


## How far from a point its farthest part is.
func reach_from(center: Vector2) -> float:
	var points := _transform * PackedVector2Array([_spine(), -_spine()]) if _is_round() else outline() + segments()
	var reach := 0.0
	for point in points:
		reach = maxf(reach, center.distance_to(point))
	var scale := _transform.get_scale().abs()
	return reach + (_round_radius() * maxf(scale.x, scale.y) if _is_round() else 0.0)


func _is_round() -> bool:
	return _shape is CircleShape2D or _shape is CapsuleShape2D


func _round_radius() -> float:
	return _shape.get_rect().size.x / 2


## From the middle of a round shape to the center of its lower end.
func _spine() -> Vector2:
	return Vector2(0, _shape.get_rect().size.y / 2 - _round_radius())
