-- A LÖVE game in which you play side 0 of any scenario against the computer.
--
--     love examples/lua/game [SCENARIO [SEED [PLAYER]]]
--
-- PLAYER is the computer's: random, quick or strong.
-- It knows the shapes of prompts, and no rule.

local source = love.filesystem.getSource():gsub("[/\\]$", "")
package.path = source .. "/../?.lua;" .. package.path

local board, drag = require("board"), require("drag")
local match, panel = require("match"), require("panel")

function love.load(arguments)
  local path = arguments[1] or source .. "/../../data/pitched-battle.json"
  local ok, problem = pcall(match.begin, path, arguments[2], arguments[3])
  if not ok then error(tostring(problem), 0) end
end

function love.update(seconds)
  match.update(seconds)
end

function love.draw()
  love.graphics.clear(0.13, 0.14, 0.15)
  board.draw(match.view, match.prompt, love.graphics.getWidth() - panel.WIDTH)
  panel.draw()
  board.draw_choice(match.view, panel.choice_at(love.mouse.getPosition()))
  drag.draw()
end

function love.mousepressed(x, y, button)
  if button == 2 then return drag.turn(90) end
  if button == 1 and not panel.press(x, y) then drag.lift_from_table(x, y) end
end

function love.mousemoved(x, y)
  drag.move(x, y)
end

function love.mousereleased(x, y, button)
  if button == 1 then drag.drop(x, y) end
end

function love.wheelmoved(_, notches)
  if drag.held then drag.turn(15 * notches) else panel.scroll(notches) end
end

function love.keypressed(key)
  if key == "escape" then drag.held = nil end
  if key == "space" and not drag.held then match.take_suggestion() end
end
