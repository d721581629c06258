-- Plays a scenario with suggested answers.
--
--     luajit battle.lua SCENARIO SEED [--json]
--
-- It prints the report, or with --json the final state.

package.path = (arg[0]:match("^.*[/\\]") or "") .. "?.lua;" .. package.path

local function main(path, seed, as_json)
  local warprep = require("warprep")
  local scenario, warnings = require("warprep.files").read_scenario(path)
  for _, warning in ipairs(warnings) do io.stderr:write("warning: ", tostring(warning), "\n") end

  local battle = warprep.Battle.new(scenario, warprep.Dice.new_seeded(seed, 0))
  local answer = warprep.Answer.new()
  battle:start(warprep.STAGE_ALL)
  for prompt in function() return battle:prompt(warprep.REFEREE) end do
    battle:suggest(prompt, answer) -- or ask a player
    battle:answer(prompt:value("side"), answer)
  end

  if as_json then
    print(battle:view(warprep.REFEREE):write_json(warprep.JSON_PRETTY))
    return
  end
  for index = 0, battle:event_count(warprep.SPECTATOR) - 1 do
    print(battle:event(warprep.SPECTATOR, index):text("text"))
  end
end

if #arg ~= 2 and not (#arg == 3 and arg[3] == "--json") then
  io.stderr:write("usage: luajit battle.lua SCENARIO SEED [--json]\n")
  os.exit(2)
end
local ok, problem = pcall(main, arg[1], arg[2], arg[3] ~= nil)
if not ok then
  if type(problem) == "table" then problem.file = problem.file or arg[1] end
  io.stderr:write(tostring(problem), "\n")
  os.exit(1)
end
