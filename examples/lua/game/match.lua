-- The battle, and what the player may see of it as plain tables.

local warprep = require("warprep")
local files = require("warprep.files")

local PLAYER, COMPUTER = 0, 1
local PAUSE = 0.25 -- seconds before each of the computer's moves, so that they can be followed
local THINKING = 0.01 -- seconds in each frame

local match = { PLAYER = PLAYER, log = {} }
local battle, answer, options, adviser
local waited, told = 0, 0

local function refresh()
  local prompt = battle:prompt(PLAYER)
  match.view = battle:view(PLAYER):value()
  match.prompt = prompt and prompt:value()
  match.is_over = not battle:prompt(warprep.REFEREE)
  match.refusal, adviser = nil, nil
  for index = told, battle:event_count(PLAYER) - 1 do
    table.insert(match.log, battle:event(PLAYER, index):text("text"))
    told = index + 1
  end
end

function match.begin(path, seed, player)
  options = { player = player or "quick" }
  local scenario, warnings = files.read_scenario(path)
  for _, warning in ipairs(warnings) do table.insert(match.log, tostring(warning)) end
  local dice = seed and warprep.Dice.new_seeded(seed, 0) or warprep.Dice.new_system()
  battle, answer = warprep.Battle.new(scenario, dice), warprep.Answer.new()
  battle:start(warprep.STAGE_ALL)
  refresh()
end

-- Gives an answer in its JSON form to battle.check or battle.answer. Returns why not, or nil.
local function submit(call, fields)
  fields.side, fields.prompt = PLAYER, match.prompt.id
  local ok, problem = pcall(function()
    answer:from_data(fields)
    call(battle, PLAYER, answer)
  end)
  if not ok and type(problem) ~= "table" then error(problem, 0) end
  return not ok and problem.message or nil
end

function match.check(fields)
  return submit(battle.check, fields)
end

function match.answer(fields)
  match.refusal = submit(battle.answer, fields)
  if not match.refusal then refresh() end
end

function match.take_suggestion()
  local prompt = battle:prompt(PLAYER)
  if not prompt then return end
  battle:suggest(prompt, answer)
  battle:answer(PLAYER, answer)
  refresh()
end

-- Returns the computer's answer once it has one. It thinks a little at a time, so frames go on.
local function think(prompt)
  adviser = adviser or warprep.Adviser.new(battle, prompt, options)
  local deadline = love.timer.getTime() + THINKING
  repeat
    local advice = adviser:think(1)
    if advice:value("left") == 0 then return advice:get("answer") end
  until love.timer.getTime() > deadline
end

function match.update(seconds)
  local prompt = battle:prompt(COMPUTER)
  waited = prompt and waited + seconds or 0
  local advised = prompt and think(prompt)
  if advised and waited >= PAUSE then
    waited = 0
    answer:from_data(advised)
    battle:answer(COMPUTER, answer)
    refresh()
  end
end

return match
