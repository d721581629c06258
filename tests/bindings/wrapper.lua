-- The Lua wrapper frees, raises and checks. all_languages.py runs it with a scenario's path.

local warprep = require("warprep")
local Battle, Data, Dice = warprep.Battle, warprep.Data, warprep.Dice
local scenario = require("warprep.files").read_scenario(arg[1])

local function refused(words, call, ...)
  local ok, problem = pcall(call, ...)
  assert(not ok and tostring(problem):find(words, 1, true), words .. ": " .. tostring(problem))
  return problem
end

local function play(battle)
  local answer = warprep.Answer.new()
  battle:start(warprep.STAGE_ALL)
  for prompt in function() return battle:prompt(warprep.REFEREE) end do
    battle:suggest(prompt, answer)
    battle:answer(prompt:value("side"), answer)
  end
  return battle
end

-- Every call has its function.
for name in pairs(require("warprep.header").calls) do
  local noun, verb = name:match("^wp_(%l+)_(.+)")
  local class = noun and warprep[noun:gsub("^.", string.upper)]
  local bound = class and class[verb] or warprep[name:sub(4)]
  assert(bound or name == "wp_text_free" or name == "wp_dice_set_release", name)
end

-- Trees.
local tree = Data.of({ ["A.left"] = { 1.5, true, "é" }, none = {} })
assert(tree:write_json(warprep.JSON_COMPACT) == '{"A.left":[1.5,true,"é"],"none":[]}')
assert(tree:value('["A.left"]')[2] == true)
assert(refused('did you mean "none"', tree.value, tree, "nome").code == "value.unknown")
for _, json in ipairs({ '{"a":{},"b":[]}', "[null,1,null]", "[null]" }) do
  assert(Data.of(Data.read_json(json):value()):write_json(warprep.JSON_COMPACT) == json, json)
end
local pair = Data.read_json("[1,2]"):value()
pair[3] = 3
assert(Data.of(pair):count() == 3)
refused("must be a list", Data.of, { 1, nil, 3, a = 1 })

-- Arguments.
local battle = Battle.new(scenario, Dice.new_seeded("a", 0))
refused("viewer must be a number", battle.view, battle)
refused("viewer must be 0, 1", battle.prompt, battle, 7)
refused("side must be a whole number", battle.concede, battle, 0.5)
refused("side must be a whole number", battle.concede, battle, 2 ^ 32)
refused("with no hole", Dice.new_scripted, { 1, nil, 3 })
refused("with no hole", Dice.new_scripted, { faces = { 1 } })
refused("battle:free()", battle.free)
assert(battle:view(battle:view(warprep.SPECTATOR):value("viewer")):text("viewer") == "spectator")
refused("must not hold a NUL", battle.disengage, battle, "A1\0")
refused("must be a wp_dice", Battle.new, scenario, tree)
refused("cannot be changed", scenario:army(0).add_unit, scenario:army(0), "X")
assert(Dice.new_seeded("a", 2ULL ^ 60):data():value("stream") == "1152921504606846976")
assert(table.concat(Dice.new_scripted({ 3, 1, 2 }):roll_many(6, 3)) == "312")

-- What is lent keeps its lender, and knows when it is gone.
battle:start(warprep.STAGE_ALL)
local prompt, event = battle:prompt(warprep.REFEREE), battle:event(0, 0)
local answer, text = warprep.Answer.new(), event:text("text")
assert(warprep.Adviser.new(battle, prompt, {}):think(1):value("answer"))
refused("answer.unaddressed", battle.answer, battle, 0, answer)
battle:suggest(prompt, answer)
answer:from_data(answer:data():value())
battle:answer(prompt:value("side"), answer)
refused("has changed since", prompt.text, prompt, "text")
assert(event:text("text") == text)
battle:free()
battle:free()
refused("has been freed", event.text, event, "text")
event = play(Battle.new(scenario, Dice.new_seeded("a", 0))):event(0, 0)
collectgarbage()
assert(event:text("text") == text)

-- Host dice outlive their object, and what they raise comes through.
local roll = function() error("no dice today") end
battle = Battle.new(scenario, Dice.new_host(function(sides) return roll(sides) end))
collectgarbage()
refused("no dice today", battle.start, battle, warprep.STAGE_ALL)
roll = function() battle:free() end
refused("a dice callback cannot", battle.start, battle, warprep.STAGE_ALL)
roll = math.random
assert(play(battle):view(0):value("dice.kind") == "host")

-- The collector frees: kept, these would take over 300 MB.
local function resident_pages()
  local file = assert(io.open("/proc/self/statm"))
  local _, pages = file:read("*n", "*n")
  file:close()
  return pages
end
local before, seed = resident_pages(), ("x"):rep(2 ^ 20)
for _ = 1, 300 do
  Dice.new_seeded(seed, 0)
  collectgarbage()
end
assert(resident_pages() - before < 10000)
print("ok")
