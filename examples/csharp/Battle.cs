// Plays a scenario with suggested answers.
//
//     mcs -out:Battle.exe *.cs && mono Battle.exe SCENARIO SEED [--json]
//
// It prints the report, or with --json the final state. In Unity or Godot, keep the other two
// files, and answer one prompt at a time from your scene.

using System;
using System.IO;
using System.Text;
using Warprep;
using static Warprep.Library;

static class Program
{
    // The file that a problem is about.
    static string file;

    static int Main(string[] args)
    {
        bool json = args.Length == 3 && args[2] == "--json";
        Console.OutputEncoding = new UTF8Encoding(false);
        if (args.Length != 2 && !json)
        {
            Console.Error.WriteLine("usage: mono Battle.exe SCENARIO SEED [--json]");
            return 2;
        }
        try
        {
            using (Scenario scenario = ReadScenario(args[0]))
            using (Dice dice = Dice.NewSeeded(Encoding.UTF8.GetBytes(args[1]), 0))
            using (Battle battle = Battle.New(scenario, dice))
            {
                Play(battle);
                Print(battle, json);
            }
            return 0;
        }
        catch (WarprepException e)
        {
            Console.Error.WriteLine(e.Problem.Describe(file));
        }
        catch (Exception e) when (e is IOException || e is UnauthorizedAccessException ||
                                  e is ArgumentException)
        {
            Console.Error.WriteLine(e.Message);
        }
        return 1;
    }

    static void Play(Battle battle)
    {
        battle.Start(WP_STAGE_ALL);
        using (Answer answer = Answer.New())
        {
            for (Data prompt; (prompt = battle.Prompt(WP_REFEREE)) != null;)
            {
                battle.Suggest(prompt, answer); // or ask a player
                battle.Answer((int)prompt.Number("side", WP_NOBODY), answer);
            }
        }
    }

    static void Print(Battle battle, bool json)
    {
        if (json)
        {
            using (Data view = battle.View(WP_REFEREE))
                Console.WriteLine(view.WriteJson(WP_JSON_PRETTY));
            return;
        }
        for (int i = 0; i < battle.EventCount(WP_SPECTATOR); i++)
            Console.WriteLine(battle.Event(WP_SPECTATOR, i).Text("text"));
    }

    // The library opens no file, so we load the armies that a scenario gives as paths.
    static Scenario ReadScenario(string path)
    {
        file = path;
        Scenario scenario = Scenario.Read(File.ReadAllBytes(path));
        for (int side = 0; side < 2; side++)
        {
            string name = scenario.ArmyPath(side);
            if (name == null)
                continue;
            using (Army army = ReadArmy(Path.Combine(Path.GetDirectoryName(path), name)))
            {
                file = path;
                scenario.SetArmy(side, army);
            }
        }
        return scenario;
    }

    static Army ReadArmy(string path)
    {
        file = path;
        Army army = Army.Read(File.ReadAllBytes(path));
        for (int i = 0; i < army.WarningCount(); i++)
            Console.Error.WriteLine("warning: " + army.Warning(i).Describe(path));
        return army;
    }
}
