// libwarprep for C#. Add this file and Header.cs to a project. Each C call is a method:
//
//     wp_battle_new(scenario, dice, &battle, &error)    battle = Battle.New(scenario, dice)
//     wp_battle_start(battle, WP_STAGE_ALL, &error)     battle.Start(Library.WP_STAGE_ALL)
//     wp_contest_odds(NULL, 7, 9, &odds, &error)        odds = Library.ContestOdds(null, 7, 9)
//
// A failure throws a WarprepException. What is made is freed by Dispose, or else by the collector.

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;
using static Warprep.Marshalling;
using static Warprep.Native;

namespace Warprep
{
    /// <summary>A wp_error: why a call failed, or a warning about an army list.</summary>
    public sealed partial class Problem
    {
        public int Status => status;
        public int Line => line;
        public int Column => column;
        public string Code => Text(code);
        public string Path => Text(path);
        public string Message => Text(message);

        /// <summary>The place, the cause and the code, for a problem in this file.</summary>
        public string Describe(string file)
        {
            string place = line > 0 ? $"{file}:{line}" : file;
            return $"{place}: {(Path == "" ? "" : Path + ": ")}{Message} [{Code}]";
        }

        static string Text(byte[] bytes) =>
            Encoding.UTF8.GetString(bytes, 0, Array.IndexOf(bytes, (byte)0));
    }

    public sealed class WarprepException : Exception
    {
        public Problem Problem { get; }
        public int Status => Problem.Status;
        public string Code => Problem.Code;

        internal WarprepException(Problem problem) : base(problem.Describe("warprep"))
        {
            Problem = problem;
        }
    }

    /// <summary>Owns something in the library, or borrows it and knows when it is gone.</summary>
    public abstract class Handle : SafeHandle
    {
        Handle lender;
        long changes;
        long? lentAt; // the lender's changes, if the next one ends the loan

        internal Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        internal bool IsLent => lender != null;

        internal bool IsAlive =>
            !IsClosed && (!IsLent || lender.IsAlive && (lentAt ?? lender.changes) == lender.changes);

        internal void Changed() => changes++;

        internal T Lend<T>(IntPtr address, bool untilChanged) where T : Handle, new()
        {
            if (address == IntPtr.Zero)
                return null;
            Handle lent = new T();
            lent.lender = this;
            lent.lentAt = untilChanged ? changes : (long?)null;
            lent.SetHandle(address);
            return (T)lent;
        }

        internal abstract void Free();

        protected override bool ReleaseHandle()
        {
            if (!IsLent)
                Free();
            return true;
        }
    }

    public sealed partial class Dice
    {
        // Static, so that the collector never takes them while the library may call.
        static readonly DiceCallback RollCallback = CallBack;
        static readonly ReleaseCallback Release = context => GCHandle.FromIntPtr(context).Free();

        // The dice cannot be their own context, which would keep them from the collector.
        sealed class Host
        {
            public Func<int, int> Roll;
            public int Thread; // the one on which it is rolling, or 0
        }

        Host host;

        internal bool IsRolling => host?.Thread == Environment.CurrentManagedThreadId;

        /// <summary>
        /// Dice from roll(sides), which cannot use these dice or a battle. What it throws
        /// comes out of the call that was rolling.
        /// </summary>
        public static Dice NewHost(Func<int, int> roll)
        {
            if (roll == null)
                throw new ArgumentNullException(nameof(roll));
            var host = new Host { Roll = roll };
            GCHandle context = GCHandle.Alloc(host);
            var error = new Problem();
            Dice dice;
            int status = wp_dice_new_host(RollCallback, GCHandle.ToIntPtr(context), out dice, error);
            if (status == Library.WP_OK)
                status = wp_dice_set_release(dice, Release, error);
            if (status != Library.WP_OK)
                context.Free();
            ThrowIfFailed(status, error);
            dice.host = host;
            return dice;
        }

        static int CallBack(IntPtr context, int sides)
        {
            var host = (Host)GCHandle.FromIntPtr(context).Target;
            host.Thread = Environment.CurrentManagedThreadId;
            Callbacks++;
            try
            {
                return host.Roll(sides);
            }
            catch (Exception exception)
            {
                Thrown = ExceptionDispatchInfo.Capture(exception);
                return 0;
            }
            finally
            {
                Callbacks--;
                host.Thread = 0;
            }
        }
    }

    static class Marshalling
    {
        // What a host's die threw, which cannot cross C, for the call that was rolling to throw.
        [ThreadStatic] public static ExceptionDispatchInfo Thrown;
        [ThreadStatic] public static int Callbacks; // how many this thread is in

        static readonly Handle Null = new Data();
        static readonly Encoding Strict = new UTF8Encoding(false, true);

        public static void ThrowIfFailed(int status, Problem error)
        {
            if (status == Library.WP_OK)
                return;
            ExceptionDispatchInfo thrown = Thrown;
            Thrown = null;
            thrown?.Throw();
            throw new WarprepException(error);
        }

        public static SafeHandle Reading(Handle handle)
        {
            if (handle != null && !handle.IsAlive)
                throw new ObjectDisposedException(handle.GetType().Name,
                    "It has been freed, or was lent by something that has changed since.");
            if (Callbacks > 0 && (handle is Battle || (handle as Dice)?.IsRolling == true))
                throw new InvalidOperationException(
                    "A dice callback cannot use a battle, or the dice that are rolling.");
            return handle ?? Null;
        }

        public static SafeHandle Changing(Handle handle)
        {
            if (handle != null && handle.IsLent)
                throw new InvalidOperationException("What is lent cannot be changed.");
            return Reading(handle);
        }

        // For the calls that cannot fail, and would give a wrong viewer nothing in silence.
        public static int Viewer(int viewer)
        {
            if (viewer < 0 || viewer > Library.WP_REFEREE)
                throw new ArgumentOutOfRangeException(nameof(viewer));
            return viewer;
        }

        // Text crosses as bytes: the marshaller would use the system's code page for a string, and
        // would free one that a call returns.
        public static byte[] Utf8(string text)
        {
            if (text != null && text.IndexOf('\0') >= 0)
                throw new ArgumentException("A text must not hold a NUL.");
            return text == null ? null : Strict.GetBytes(text + "\0");
        }

        public static string Copied(IntPtr text, Handle lender)
        {
            string copy = Marshal.PtrToStringUTF8(text);
            GC.KeepAlive(lender);
            return copy;
        }

        public static string Take(IntPtr text)
        {
            try
            {
                return Marshal.PtrToStringUTF8(text);
            }
            finally
            {
                wp_text_free(text);
            }
        }

        // The library would take null for an empty array, and so for a seed that anyone can guess.
        public static T[] Given<T>(T[] array, string name)
        {
            if (array == null)
                throw new ArgumentNullException(name);
            return array;
        }

        public static UIntPtr Size(Array array) => Size(array?.Length ?? 0);

        public static UIntPtr Size(int size) => (UIntPtr)checked((uint)size);
    }
}
