-- Answers a `place` prompt by dragging. The library says, as it moves, whether it may stand there.

local board, match = require("board"), require("match")

local LEGAL, ILLEGAL = { 0.3, 0.85, 0.4, 0.8 }, { 0.95, 0.3, 0.25, 0.7 }
local MARKER = 1.2 -- inches, for what has no size

local drag = {}

local function placement()
  local held = drag.held
  return { item = held.item.id, x = held.x, y = held.y, facing = held.facing }
end

local function to_tenths(inches)
  return math.floor(inches * 10 + 0.5) / 10
end

local function check()
  match.refusal = match.check(placement())
end

--- Takes up an item by a point `east` and `north` of its centre.
function drag.lift(item, x, y, east, north)
  drag.held = {
    item = item,
    width = item.width or MARKER,
    depth = item.depth or MARKER,
    facing = item.facing or match.prompt.facing or 0,
    east = east or 0,
    north = north or 0,
  }
  drag.move(x, y)
end

function drag.lift_from_table(x, y)
  local prompt, east, north = match.prompt, board.to_inches(x, y)
  for _, item in ipairs(prompt and prompt.positions and prompt.items or {}) do
    if item.y and board.covers(item, east, north) then
      return drag.lift(item, x, y, east - item.x, north - item.y)
    end
  end
end

-- The computer may move meanwhile, where both sides are asked at once.
local function holds()
  if drag.held and not (match.prompt and match.prompt.positions) then drag.held = nil end
  return drag.held
end

function drag.move(x, y)
  local held = holds()
  if not held then return end
  x, y = board.to_inches(x, y)
  held.x, held.y = to_tenths(x - held.east), to_tenths(y - held.north)
  check()
end

function drag.turn(degrees)
  if not holds() then return end
  drag.held.facing = (drag.held.facing + math.floor(degrees)) % 360
  check()
end

function drag.drop(x, y)
  if not holds() then return end
  drag.move(x, y)
  match.answer(placement())
  drag.held = nil
end

function drag.draw()
  local held = drag.held
  if not held then return end
  love.graphics.setColor(1, 1, 1, 0.7)
  local item = held.item
  if item.reach then board.draw_circle(item.x, item.y, item.reach, "line") end
  for _, gait in ipairs(item.moves or {}) do board.draw_gait(item, gait) end
  board.draw_thing(held, match.refusal and ILLEGAL or LEGAL, item.id, item.width ~= nil)
end

return drag
