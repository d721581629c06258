-- Draws a view, with north at the top, and turns pixels into inches.

local graphics = love.graphics

local MARGIN = 24
local SIDES = { [0] = { 0.25, 0.45, 0.85 }, [1] = { 0.8, 0.28, 0.24 } }
local GOLD = { 1, 0.85, 0.2 }
local CLASSES = {
  blocking = { 0.42, 0.42, 0.45 },
  difficult = { 0.13, 0.33, 0.17 },
  hill = { 0.58, 0.5, 0.3 },
  obstacle = { 0.36, 0.26, 0.16 },
}

local board = {}
local scale, left, bottom = 1, 0, 0

function board.to_pixels(x, y)
  return left + x * scale, bottom - y * scale
end

function board.to_inches(x, y)
  return (x - left) / scale, (bottom - y) / scale
end

--- Whether a point in inches is on a unit or a piece.
function board.covers(thing, x, y)
  local angle, east, north = math.rad(thing.facing or 0), x - thing.x, y - thing.y
  local across = east * math.cos(angle) - north * math.sin(angle)
  local ahead = east * math.sin(angle) + north * math.cos(angle)
  return math.abs(across) <= thing.width / 2 and math.abs(ahead) <= thing.depth / 2
end

local function label(text, x, y)
  graphics.setColor(1, 1, 1)
  graphics.printf(text, math.floor(x) - 90, math.floor(y) - 7, 180, "center")
end

--- A rectangle with `x`, `y`, `width`, `depth` and `facing`. A unit's front is a bright line.
function board.draw_thing(thing, colour, text, has_front)
  local x, y = board.to_pixels(thing.x, thing.y)
  local width, depth = thing.width * scale, thing.depth * scale
  graphics.push()
  graphics.translate(x, y)
  graphics.rotate(math.rad(thing.facing or 0))
  graphics.setColor(colour)
  graphics.rectangle("fill", -width / 2, -depth / 2, width, depth)
  graphics.setColor(0, 0, 0, 0.6)
  graphics.rectangle("line", -width / 2, -depth / 2, width, depth)
  graphics.setColor(1, 1, 1)
  if has_front then graphics.rectangle("fill", -width / 2, -depth / 2, width, 2) end
  graphics.pop()
  label(text, x, y)
end

function board.draw_circle(x, y, radius, mode)
  x, y = board.to_pixels(x, y)
  graphics.circle(mode, x, y, radius * scale)
end

--- How far one kind of move takes a unit over open ground.
function board.draw_gait(unit, gait)
  local x, y = board.to_pixels(unit.x, unit.y)
  local ahead, spread = math.rad(unit.facing - 90), math.rad(gait.direction)
  graphics.arc("line", x, y, gait.reach * scale, ahead - spread, ahead + spread)
end

local function draw_line(from, to)
  local x, y = board.to_pixels(from.x, from.y)
  graphics.line(x, y, board.to_pixels(to.x, to.y))
end

local function ring(thing)
  board.draw_circle(thing.x, thing.y, math.max(thing.width, thing.depth) / 2 + 0.5, "line")
end

local function unit_of(view, id)
  for _, unit in ipairs(view.units) do
    if unit.id == id then return unit end
  end
end

--- Shows who would charge or shoot at whom.
function board.draw_choice(view, choice)
  if not (choice and choice.target) then return end
  local target = unit_of(view, choice.target)
  graphics.setColor(1, 1, 0.3)
  draw_line(unit_of(view, choice.unit), target)
  ring(target)
end

local function draw_zone(zone, mode)
  local corners = zone.outline or {
    { zone.west, zone.south }, { zone.east, zone.south },
    { zone.east, zone.north }, { zone.west, zone.north },
  }
  local points = {}
  for index, corner in ipairs(corners) do
    points[2 * index - 1], points[2 * index] = board.to_pixels(corner[1], corner[2])
  end
  graphics.polygon(mode, points)
end

-- An area shows what has no position: its units, and its kind if there are no pieces to see.
local function draw_area(view, area)
  local has_pieces = view.pieces[1] and view.pieces[1].x
  local words = { not has_pieces and area.class and area.kind or nil }
  for _, unit in ipairs(view.units) do
    local is_here = unit.area == area.area and unit.area_side == area.side
    if is_here and not unit.x then table.insert(words, unit.id) end
  end
  if #words == 0 then return end
  graphics.setColor(0, 0, 0, 0.25)
  draw_zone(area, "line")
  label(table.concat(words, " "), board.to_pixels((area.west + area.east) / 2, area.north - 1.5))
end

-- A placeholder has no `y` yet, so it queues at its own edge.
local function draw_unit(view, unit)
  local shown = unit
  if not unit.y then
    local from_edge = ((unit.queue or 1) - 0.5) * 1.6
    local y = view.edges[unit.side + 1] == "north" and view.table.depth - from_edge or from_edge
    shown = { x = unit.x, y = y, width = unit.width, depth = 1.5 }
  end
  local text = view.rounds and unit.id .. ":" .. unit.companies or unit.id
  local red, green, blue = unpack(SIDES[unit.side])
  board.draw_thing(shown, { red, green, blue, unit.fleeing and 0.45 or 1 }, text, unit.y ~= nil)
end

function board.draw(view, prompt, room)
  local width, depth, height = view.table.width, view.table.depth, graphics.getHeight()
  scale = math.min((room - 2 * MARGIN) / width, (height - 2 * MARGIN) / depth)
  left, bottom = (room - width * scale) / 2, (height + depth * scale) / 2
  graphics.setColor(0.3, 0.45, 0.26)
  draw_zone({ west = 0, south = 0, east = width, north = depth }, "fill")
  if prompt and prompt.positions and prompt.zone then
    graphics.setColor(1, 1, 0.7, 0.18)
    draw_zone(prompt.zone, "fill")
  end
  for _, area in ipairs(view.areas or {}) do draw_area(view, area) end
  for _, piece in ipairs(view.pieces) do
    if piece.x then board.draw_thing(piece, CLASSES[piece.class] or CLASSES.hill, piece.kind) end
  end
  for _, marker in ipairs(view.markers) do
    graphics.setColor(GOLD)
    board.draw_circle(marker.x, marker.y, 0.9, "fill")
    graphics.setColor(SIDES[view.victory.holders[marker.id]] or GOLD)
    board.draw_circle(marker.x, marker.y, 0.6, "fill")
  end
  graphics.setColor(1, 1, 1, 0.35)
  for _, move in ipairs(view.rounds and view.rounds.moves or {}) do draw_line(move.from, move.to) end
  for _, unit in ipairs(view.units) do
    if unit.x and unit.status ~= "destroyed" then draw_unit(view, unit) end
  end
  graphics.setColor(1, 1, 0.7)
  for _, item in ipairs(prompt and prompt.items or {}) do
    if item.y then ring(item) end
    if item.west then
      draw_zone(item, "line")
      label(item.id, board.to_pixels((item.west + item.east) / 2, (item.south + item.north) / 2))
    end
  end
end

return board
