-- Plays the LÖVE game by its mouse handlers, and prints how it answered.
--
--     love tests/bindings/love SCENARIO SEED PLAYER [FOLDER]
--
-- The folder gets a picture of each kind of question, and of the end.

local root = love.filesystem.getSource() .. "/../../../examples/lua/"
package.path = root .. "game/?.lua;" .. root .. "?.lua;" .. package.path
dofile(root .. "game/main.lua")
local board, drag = require("board"), require("drag")
local match, panel = require("match"), require("panel")

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end

local counts = {}
local folder

local function count(what)
  counts[what] = (counts[what] or 0) + 1
end

local function take_picture(name)
  if not folder then return end
  love.graphics.captureScreenshot(function(image)
    local file = assert(io.open(folder .. "/" .. name .. ".png", "wb"))
    file:write(image:encode("png"):getString())
    file:close()
  end)
  coroutine.yield()
end

local function press(button)
  love.mousepressed(button.x + 5, button.y + 5, 1)
end

local function find(test)
  for _, button in ipairs(panel.buttons) do
    if test(button) then return button end
  end
end

local function lift(button)
  local item = button.item
  if not item.y then return press(button) end
  local x, y = board.to_pixels(item.x, item.y)
  love.mousepressed(x, y, 1)
end

-- A point of the zone, or for a move some way towards one.
local function somewhere(prompt, item)
  local zone = prompt.zone
  local x = zone.west + math.random() * (zone.east - zone.west)
  local y = zone.south + math.random() * (zone.north - zone.south)
  if not item.moves then return x, y end
  local share = math.random() * 0.2
  return item.x + (x - item.x) * share, item.y + (y - item.y) * share
end

-- Drops it off the table, and then wanders until it turns green.
local function drag_item(button, prompt)
  lift(button)
  love.mousereleased(1, 1, 1)
  assert(match.prompt.id == prompt.id and match.refusal, "a drop off the table was taken")
  count("refused")
  coroutine.yield()
  lift(button)
  for _ = 1, 300 do
    local x, y = board.to_pixels(somewhere(prompt, button.item))
    love.mousemoved(x, y)
    if not match.refusal then
      local held = drag.held
      take_picture(prompt.question)
      love.mousereleased(x, y, 1)
      assert(not match.prompt or match.prompt.id ~= prompt.id, match.refusal)
      for _, unit in ipairs(prompt.stage ~= "terrain" and match.view.units or {}) do
        assert(unit.id ~= held.item.id or math.abs(unit.x - held.x) < 0.001, "it is elsewhere")
      end
      return true
    end
  end
  love.keypressed("escape")
end

local function answer(prompt)
  local item = find(function(button) return button.item end)
  if item and drag_item(item, prompt) then return "dragged" end
  if prompt.shape == "assign" and prompt.items[1] then
    press(panel.buttons[3])
    coroutine.yield()
  end
  if not item then
    love.mouse.setPosition(panel.buttons[2].x + 5, panel.buttons[2].y + 5)
    take_picture(prompt.question)
    press(panel.buttons[2])
  end
  if not match.prompt or match.prompt.id ~= prompt.id then return "pressed" end
  love.keypressed("space")
  return "suggested"
end

local player = coroutine.wrap(function()
  math.randomseed(1)
  coroutine.yield()
  while not match.is_over do
    local prompt = match.prompt
    if prompt then
      local how = answer(prompt)
      count(how)
      count(how .. " " .. prompt.question)
    end
    match.update(1)
    coroutine.yield()
  end
  take_picture("end")
  counts.result = match.view.result
  print(require("warprep").Data.of(counts):write_json(0))
  love.event.quit()
  while true do coroutine.yield() end
end)

local load = love.load
function love.load(arguments)
  love.window.setMode(1200, 720, { vsync = 0 })
  folder = arguments[4]
  load(arguments)
end

function love.update()
  player()
end
