// The C# wrapper frees, throws and checks. all_languages.py runs it with a scenario's path.

using System;
using System.IO;
using System.Linq;
using System.Threading;
using Warprep;
using static Warprep.Library;

static class Checks
{
    static void Expect(bool truth, string what)
    {
        if (!truth)
            throw new Exception("not so: " + what);
    }

    static T Refused<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            return exception;
        }
        throw new Exception("nothing threw " + typeof(T));
    }

    static void Trees()
    {
        Data tree = Data.New(WP_DATA_OBJECT);
        tree.SetText("names[]", "é");
        tree.SetNumber("x", 1.5);
        Expect(tree.WriteJson(WP_JSON_COMPACT) == "{\"names\":[\"é\"],\"x\":1.5}", "a built tree");
        Problem problem = Refused<WarprepException>(() => tree.Check("nmes", 0)).Problem;
        Expect(problem.Code == "value.unknown" && problem.Path == "nmes", "a problem's fields");
        Refused<ArgumentException>(() => tree.Text("x\0"));
        Expect(tree.Get("y") == null && tree.Text("y") == null, "nothing is null");
        Expect(ContestOdds(null, 100, 0).Number("win[1]", -1) == 0, "null rules");
        Expect(Dice.NewScripted(new[] { 3, 1 }).RollMany(6, 2).SequenceEqual(new[] { 3, 1 }), "lists");
    }

    static void Loans(Scenario scenario)
    {
        Refused<InvalidOperationException>(() => scenario.Army(0).AddUnit("X"));
        Battle battle = Battle.New(scenario, Dice.NewSeeded(new byte[] { 1 }, 0));
        battle.Start(WP_STAGE_ALL);
        Refused<ArgumentOutOfRangeException>(() => battle.Prompt(7));
        Data prompt = battle.Prompt(WP_REFEREE), told = battle.Event(0, 0);
        Answer answer = Answer.New();
        Refused<WarprepException>(() => battle.Answer(0, answer));
        battle.Suggest(prompt, answer);
        battle.Answer(WP_REFEREE, answer);
        Refused<ObjectDisposedException>(() => prompt.Text("text"));
        Expect(told.Text("type") == "stage", "an event lasts");
        battle.Dispose();
        Refused<ObjectDisposedException>(() => told.Text("type"));
    }

    static void HostDice(Scenario scenario)
    {
        WeakReference held = null;
        // On a thread that then ends, so that no stack still points at the generator.
        var thread = new Thread(() =>
        {
            Random random = null;
            Func<int, int> roll = sides => random.Next(sides) + 1;
            held = new WeakReference(roll);
            Battle battle;
            using (Dice dice = Dice.NewHost(roll))
                battle = Battle.New(scenario, dice);
            Refused<NullReferenceException>(() => battle.Start(WP_STAGE_ALL));
            random = new Random(1);
            battle.Start(WP_STAGE_ALL);
            battle.Dispose();
        });
        thread.Start();
        thread.Join();
        for (int i = 0; i < 100 && held.IsAlive; i++)
        {
            Thread.Sleep(10);
            GC.Collect();
        }
        Expect(!held.IsAlive, "the callback is released");
    }

    static void Meddling(Scenario scenario)
    {
        Refused<ArgumentNullException>(() => Dice.NewSeeded(null, 0));
        Dice source = Dice.NewSeeded(new byte[0], 0);
        Action meddle = null;
        Dice dice = Dice.NewHost(sides =>
        {
            meddle?.Invoke();
            return source.Roll(sides);
        });
        Battle battle = Battle.New(scenario, dice);
        foreach (Action each in new Action[] { () => battle.Concede(0), () => dice.Roll(6) })
        {
            meddle = each;
            Refused<InvalidOperationException>(() => battle.Start(WP_STAGE_ALL));
        }
        meddle = null;
        battle.Start(WP_STAGE_ALL);
        Expect(battle.Prompt(WP_REFEREE) != null, "the battle goes on");
    }

    static void Main(string[] args)
    {
        Scenario scenario = Scenario.Read(File.ReadAllBytes(args[0]));
        for (int side = 0; side < 2; side++)
        {
            string path = Path.Combine(Path.GetDirectoryName(args[0]), scenario.ArmyPath(side));
            scenario.SetArmy(side, Army.Read(File.ReadAllBytes(path)));
        }
        Trees();
        Loans(scenario);
        HostDice(scenario);
        Meddling(scenario);
        Console.WriteLine("ok");
    }
}
