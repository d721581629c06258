// Written by examples/generate/run from warprep.h. Do not edit.

using System;
using System.Runtime.InteropServices;
using static Warprep.Marshalling;
using static Warprep.Native;

namespace Warprep
{
    [StructLayout(LayoutKind.Sequential)]
    public sealed partial class Problem
    {
        internal int status = 0;
        internal int line = 0;
        internal int column = 0;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 52)]
        internal byte[] code = new byte[52];
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 192)]
        internal byte[] path = new byte[192];
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 768)]
        internal byte[] message = new byte[768];
    }

    static class Native
    {
        const CallingConvention C = CallingConvention.Cdecl;

        [UnmanagedFunctionPointer(C)]
        public delegate int DiceCallback(IntPtr context, int sides);
        [UnmanagedFunctionPointer(C)]
        public delegate void ReleaseCallback(IntPtr context);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_version();
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_has_feature(byte[] name);
        [DllImport("warprep", CallingConvention = C)]
        public static extern long wp_limit(byte[] name);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_text_free(IntPtr text);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_data_get(SafeHandle data, byte[] path);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_data_type(SafeHandle data, byte[] path);
        [DllImport("warprep", CallingConvention = C)]
        public static extern double wp_data_number(SafeHandle data, byte[] path, double otherwise);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_data_text(SafeHandle data, byte[] path);
        [DllImport("warprep", CallingConvention = C)]
        public static extern UIntPtr wp_data_count(SafeHandle data, byte[] path);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_data_at(SafeHandle data, UIntPtr index);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_data_key(SafeHandle data, UIntPtr index);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_data_write_json(SafeHandle data, int style, out IntPtr json,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_data_read_json(byte[] bytes, UIntPtr bytesSize, out Data data,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_data_check(SafeHandle data, byte[] path, int kind,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_data_new(int kind, out Data data, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_data_set_number(SafeHandle data, byte[] path, double value,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_data_set_flag(SafeHandle data, byte[] path, int value,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_data_set_text(SafeHandle data, byte[] path, byte[] value,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_data_set(SafeHandle data, byte[] path, SafeHandle value,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_counts_add(SafeHandle a, SafeHandle b, out Data sum,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_data_free(IntPtr data);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_new_seeded(byte[] seed, UIntPtr seedSize, ulong stream,
            out Dice dice, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_new_system(out Dice dice, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_new_scripted(int[] faces, UIntPtr facesSize, out Dice dice,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_new_host(DiceCallback roll, IntPtr context, out Dice dice,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_set_release(SafeHandle dice, ReleaseCallback release,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_new_physical(out Dice dice, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_new_fair(byte[] secret, UIntPtr secretSize, out Dice dice,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_copy(SafeHandle dice, out Dice copy, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_dice_free(IntPtr dice);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_append(SafeHandle dice, int[] faces, UIntPtr facesSize,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_clear(SafeHandle dice, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_roll(SafeHandle dice, int sides, out int face,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_roll_many(SafeHandle dice, int sides, [Out] int[] faces,
            UIntPtr count, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_roll_bytes(SafeHandle dice, int sides, [Out] byte[] faces,
            UIntPtr count, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_roll_notation(SafeHandle dice, byte[] notation,
            out Data result, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_data(SafeHandle dice, out Data data, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_dice_from_data(SafeHandle data, out Dice dice,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_rules_new(out Rules rules, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_rules_copy(SafeHandle rules, out Rules copy,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_rules_free(IntPtr rules);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_rules_set_number(SafeHandle rules, byte[] key, double value,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_rules_set_text(SafeHandle rules, byte[] key, byte[] value,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_rules_apply(SafeHandle rules, byte[] bytes, UIntPtr bytesSize,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_rules_get(SafeHandle rules, byte[] key, out Data value,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_rules_data(SafeHandle rules, out Data data,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_new(byte[] name, out Army army, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_read(byte[] bytes, UIntPtr bytesSize, out Army army,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_read_with(byte[] bytes, UIntPtr bytesSize, byte[] name,
            SafeHandle book, out Army army, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_copy(SafeHandle army, out Army copy, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_army_free(IntPtr army);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_add_unit(SafeHandle army, byte[] name, out int unit,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_remove_unit(SafeHandle army, int unit,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_find_unit(SafeHandle army, int id, out int unit,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_unit_count(SafeHandle army);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_set_number(SafeHandle army, int unit, byte[] key,
            double value, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_set_text(SafeHandle army, int unit, byte[] key,
            byte[] value, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_set_trait(SafeHandle army, int unit, byte[] trait,
            int present, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_get(SafeHandle army, int unit, byte[] key, out Data value,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_strength(SafeHandle army, int unit, SafeHandle rules,
            out int strength, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_estimate(SafeHandle army, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_data(SafeHandle army, out Data data, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_write_csv(SafeHandle army, out IntPtr csv,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern UIntPtr wp_army_warning_count(SafeHandle army);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_army_warning(SafeHandle army, UIntPtr index,
            [Out] Problem warning, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_field_new(double width, double depth, out Field field,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_field_read(byte[] bytes, UIntPtr bytesSize, out Field field,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_field_from_data(SafeHandle data, out Field field,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_field_free(IntPtr field);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_field_set_south(SafeHandle field, int side,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_field_add_piece(SafeHandle field, byte[] kind, double x,
            double y, double width, double depth, int facing, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_field_set_area(SafeHandle field, int side, byte[] area,
            byte[] kind, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_field_block_retreat(SafeHandle field, int side, byte[] area,
            int blocked, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_field_allow(SafeHandle field, byte[] kind, int most,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_field_data(SafeHandle field, out Data data,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scenario_new(out Scenario scenario, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scenario_read(byte[] bytes, UIntPtr bytesSize,
            out Scenario scenario, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_scenario_free(IntPtr scenario);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_catalogue(out Data data, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scenario_set(SafeHandle scenario, byte[] key, byte[] value,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_scenario_army_path(SafeHandle scenario, int side);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scenario_set_army(SafeHandle scenario, int side,
            SafeHandle army, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_scenario_army(SafeHandle scenario, int side);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scenario_set_field(SafeHandle scenario, SafeHandle field,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scenario_set_rules(SafeHandle scenario, SafeHandle rules,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_scenario_rules(SafeHandle scenario);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scenario_add_melee(SafeHandle scenario, byte[] charger,
            byte[] target, int turns, int flags, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scenario_data(SafeHandle scenario, out Data data,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scenario_simulate(SafeHandle scenario, byte[] seed,
            UIntPtr seedSize, ulong first, ulong trials, out Data counts, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scenario_simulate_with(SafeHandle scenario, SafeHandle players,
            byte[] seed, UIntPtr seedSize, ulong first, ulong trials, out Data counts,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scouting_factor(SafeHandle rules, SafeHandle army, byte[] hex,
            out Data result, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_scouting_compare(SafeHandle rules, SafeHandle a, SafeHandle b,
            byte[] hex, out Data result, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_terrain_roll(SafeHandle rules, byte[] hex, int count,
            SafeHandle dice, out Data result, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_deployment_quota(SafeHandle rules, SafeHandle army, int grade,
            out int quota, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_contest_roll(SafeHandle rules, int scoreA, int scoreB,
            SafeHandle dice, out Data result, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_contest_odds(SafeHandle rules, int scoreA, int scoreB,
            out Data odds, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_melee_new(SafeHandle rules, out Melee melee,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_melee_free(IntPtr melee);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_melee_set(SafeHandle melee, int side, byte[] key, int value,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_melee_set_unit(SafeHandle melee, int side, SafeHandle army,
            int unit, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_melee_fight(SafeHandle melee, int turns, SafeHandle dice,
            out Data result, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_melee_odds(SafeHandle melee, int turns, out Data odds,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_melee_simulate(SafeHandle melee, int turns, byte[] seed,
            UIntPtr seedSize, ulong first, ulong trials, out Data counts, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_tactics_plan(SafeHandle rules, SafeHandle a, byte[] orderA,
            SafeHandle b, byte[] orderB, out Data plan, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_tactics_fight(SafeHandle rules, SafeHandle a, byte[] orderA,
            SafeHandle b, byte[] orderB, SafeHandle dice, out Data result, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_tactics_simulate(SafeHandle rules, SafeHandle a, byte[] orderA,
            SafeHandle b, byte[] orderB, byte[] seed, UIntPtr seedSize, ulong first, ulong trials,
            out Data counts, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_new(out Answer answer, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_answer_free(IntPtr answer);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_begin(SafeHandle answer, SafeHandle prompt,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_address(SafeHandle answer, int side, int prompt,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_pick(SafeHandle answer, byte[] id, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_assign(SafeHandle answer, byte[] item, byte[] choice,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_place(SafeHandle answer, byte[] item, double x, double y,
            int facing, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_withhold(SafeHandle answer, byte[] item,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_pass(SafeHandle answer, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_dice(SafeHandle answer, int[] faces, UIntPtr facesSize,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_text(SafeHandle answer, byte[] text,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_data(SafeHandle answer, out Data data,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_answer_from_data(SafeHandle answer, SafeHandle data,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_new(SafeHandle scenario, SafeHandle dice,
            out Battle battle, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_battle_free(IntPtr battle);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_start(SafeHandle battle, int stages,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_battle_prompt(SafeHandle battle, int viewer);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_check_prompt(SafeHandle battle, int viewer,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_suggest(SafeHandle battle, SafeHandle prompt,
            SafeHandle answer, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_adviser_new(SafeHandle battle, SafeHandle prompt,
            SafeHandle options, out Adviser adviser, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_adviser_think(SafeHandle adviser, int playouts, out Data advice,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_adviser_free(IntPtr adviser);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_check(SafeHandle battle, int sender, SafeHandle answer,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_explain(SafeHandle battle, int sender, SafeHandle answer,
            out Data verdict, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_answer(SafeHandle battle, int sender, SafeHandle answer,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern UIntPtr wp_battle_event_count(SafeHandle battle, int viewer);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_battle_event(SafeHandle battle, int viewer, UIntPtr index);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_view(SafeHandle battle, int viewer, out Data view,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_unit(SafeHandle battle, int viewer, byte[] unit,
            out Data data, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_army(SafeHandle battle, int side, out Army army,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_scenario(SafeHandle battle, out Scenario scenario,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_dice(SafeHandle battle, out Dice dice,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_copy(SafeHandle battle, int viewer, SafeHandle dice,
            out Battle copy, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_copy_quiet(SafeHandle battle, int viewer,
            SafeHandle dice, out Battle copy, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_set_advantage(SafeHandle battle, int leader,
            double margin, int grade, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_set_field(SafeHandle battle, SafeHandle field,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_place(SafeHandle battle, byte[] unit, double x, double y,
            int facing, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_place_in_area(SafeHandle battle, byte[] unit, int side,
            byte[] area, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_begin_turn(SafeHandle battle, int side,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_charge(SafeHandle battle, byte[] charger, byte[] target,
            int flags, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_fight(SafeHandle battle, byte[] unit, int turns,
            int initiative, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_disengage(SafeHandle battle, byte[] unit,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_modify(SafeHandle battle, byte[] unit, byte[] key,
            int change, int duration, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_odds(SafeHandle battle, byte[] unit, byte[] enemy,
            SafeHandle options, out Data odds, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_step(SafeHandle battle, SafeHandle step,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_order(SafeHandle battle, int side, SafeHandle placement,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_cancel_orders(SafeHandle battle, int side,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_delegate(SafeHandle battle, int side, int stages,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_concede(SafeHandle battle, int side,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_undo(SafeHandle battle, int side, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_force_undo(SafeHandle battle, int count, int mode,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern IntPtr wp_battle_table(SafeHandle battle);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_table_from_view(SafeHandle view, out Table table,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern void wp_table_free(IntPtr table);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_table_distance(SafeHandle table, byte[] from, byte[] to,
            out double inches, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_table_sight(SafeHandle table, byte[] unit, byte[] other,
            out int seen, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_table_measure(SafeHandle table, byte[] unit, byte[] other,
            out Data measures, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_table_measure_at(SafeHandle table, byte[] unit, double x,
            double y, int facing, out Data measures, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_save(SafeHandle battle, out IntPtr json,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_load(byte[] bytes, UIntPtr bytesSize, SafeHandle dice,
            out Battle battle, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_load_within(byte[] bytes, UIntPtr bytesSize,
            SafeHandle dice, ulong work, out Battle battle, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_steps(SafeHandle battle, UIntPtr known, out Data steps,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_battle_append(SafeHandle battle, SafeHandle step,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_record_verify(byte[] bytes, UIntPtr bytesSize,
            byte[] commitment, out Data report, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_view_map(SafeHandle view, out IntPtr svg, [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_view_check(SafeHandle view, SafeHandle answer,
            [Out] Problem error);
        [DllImport("warprep", CallingConvention = C)]
        public static extern int wp_view_explain(SafeHandle view, SafeHandle answer,
            out Data verdict, [Out] Problem error);
    }

    public static partial class Library
    {
        public const int WP_VERSION_MAJOR = 1;
        public const int WP_VERSION_MINOR = 1;
        public const int WP_VERSION_PATCH = 0;
        public const int WP_NOBODY = -1;
        public const int WP_SPECTATOR = 2;
        public const int WP_REFEREE = 3;
        public const int WP_OK = 0;
        public const int WP_ERROR_ARGUMENT = 1;
        public const int WP_ERROR_MEMORY = 2;
        public const int WP_ERROR_FORMAT = 3;
        public const int WP_ERROR_VALUE = 4;
        public const int WP_ERROR_MISSING = 5;
        public const int WP_ERROR_ILLEGAL = 6;
        public const int WP_ERROR_STATE = 7;
        public const int WP_ERROR_DICE = 8;
        public const int WP_ERROR_LIMIT = 9;
        public const int WP_ERROR_UNSUPPORTED = 10;
        public const int WP_ERROR_MISMATCH = 11;
        public const int WP_DATA_ABSENT = 0;
        public const int WP_DATA_NULL = 1;
        public const int WP_DATA_BOOLEAN = 2;
        public const int WP_DATA_NUMBER = 3;
        public const int WP_DATA_TEXT = 4;
        public const int WP_DATA_LIST = 5;
        public const int WP_DATA_OBJECT = 6;
        public const int WP_JSON_COMPACT = 0;
        public const int WP_JSON_PRETTY = 1;
        public const int WP_WHOLE_ARMY = -1;
        public const int WP_REACTION_STAND = 0;
        public const int WP_REACTION_FLEE = 1;
        public const int WP_REACTION_SHOOT = 2;
        public const int WP_STAGE_SCOUTING = 1;
        public const int WP_STAGE_TERRAIN = 2;
        public const int WP_STAGE_DEPLOYMENT = 4;
        public const int WP_STAGE_ARRIVALS = 8;
        public const int WP_STAGE_MELEE = 16;
        public const int WP_STAGE_TACTICS = 32;
        public const int WP_STAGE_ROUNDS = 64;
        public const int WP_STAGE_ALL = 65535;
        public const int WP_CHARGE_RETREAT_BLOCKED = 1;
        public const int WP_CHARGE_JOIN = 2;
        public const int WP_FOR_MELEE = 0;
        public const int WP_FOR_TURN = 1;
        public const int WP_UNDO_SAME_DICE = 0;
        public const int WP_UNDO_FRESH_DICE = 1;
        public const int WP_UNDO_CORRECT_DICE = 2;

        /// <summary>The running library's version, such as "1.0.0". The text is static.</summary>
        public static string Version()
        {
            return Copied(wp_version(), null);
        }

        /// <summary>1 if this build has a feature, else 0. "json" is reading JSON, records
        /// included; "rosters" is reading XML and zipped rosters. Without one, its calls give
        /// WP_ERROR_UNSUPPORTED.</summary>
        public static int HasFeature(string name)
        {
            return wp_has_feature(Utf8(name));
        }

        /// <summary>A limit by the name in the manual's table, such as "units", or -1 for an
        /// unknown name.</summary>
        public static long Limit(string name)
        {
            return wp_limit(Utf8(name));
        }

        /// <summary>Adds up the counts of two simulations, place by place and exactly. What only
        /// one has is kept. a may be NULL, to begin a total.</summary>
        public static Data CountsAdd(Data a, Data b)
        {
            Data sum;
            var error = new Problem();
            ThrowIfFailed(wp_counts_add(Reading(a), Reading(b), out sum, error), error);
            return sum;
        }

        /// <summary>What a scenario can choose from, for a menu: `presets`, each with its `name`,
        /// `about` and `methods`; `stages` in the order played, each with its `name`, its wp_stage
        /// `bit`, the `methods` to choose among (each a `name` and an `about`), and its
        /// `questions`; `victories`; a field's `layouts`; the computer's `players` (each a `name`
        /// and an `about`); and the `steps` that wp_battle_step() takes, each with its `name` and
        /// `keys`.</summary>
        public static Data Catalogue()
        {
            Data data;
            var error = new Problem();
            ThrowIfFailed(wp_catalogue(out data, error), error);
            return data;
        }

        /// <summary>An army's Scouting Factor: `factor`, and the `terms` that make it up. With a
        /// NULL hex its home terrain is left out.</summary>
        public static Data ScoutingFactor(Rules rules, Army army, string hex)
        {
            Data result;
            var error = new Problem();
            ThrowIfFailed(wp_scouting_factor(Reading(rules), Reading(army), Utf8(hex), out result,
                error), error);
            return result;
        }

        /// <summary>Two armies' factors and what follows from them: `factors`, `terms`, `leader`,
        /// `margin`, `grade`, `pieces`, `strength` and `quota`.</summary>
        public static Data ScoutingCompare(Rules rules, Army a, Army b, string hex)
        {
            Data result;
            var error = new Problem();
            ThrowIfFailed(wp_scouting_compare(Reading(rules), Reading(a), Reading(b), Utf8(hex),
                out result, error), error);
            return result;
        }

        /// <summary>Rolls count pieces on a hex's table: `pieces`, each a `die`, a `kind` and its
        /// size.</summary>
        public static Data TerrainRoll(Rules rules, string hex, int count, Dice dice)
        {
            Data result;
            var error = new Problem();
            ThrowIfFailed(wp_terrain_roll(Reading(rules), Utf8(hex), count, Changing(dice),
                out result, error), error);
            dice?.Changed();
            return result;
        }

        /// <summary>The Unit Strength that an army outscouted by grade, 0 to 3, must deploy
        /// first.</summary>
        public static int DeploymentQuota(Rules rules, Army army, int grade)
        {
            int quota;
            var error = new Problem();
            ThrowIfFailed(wp_deployment_quota(Reading(rules), Reading(army), grade, out quota,
                error), error);
            return quota;
        }

        /// <summary>Rolls the commanders' contest of a secret deployment, from scores that hold
        /// their bonuses: `rolls`, `totals`, `leader`, `margin` and `moves`.</summary>
        public static Data ContestRoll(Rules rules, int scoreA, int scoreB, Dice dice)
        {
            Data result;
            var error = new Problem();
            ThrowIfFailed(wp_contest_roll(Reading(rules), scoreA, scoreB, Changing(dice),
                out result, error), error);
            dice?.Changed();
            return result;
        }

        /// <summary>The exact odds of that contest: `win` for each side, `tie`, and `moves`, whose
        /// entry [side][n] is the chance that the side may move n units.</summary>
        public static Data ContestOdds(Rules rules, int scoreA, int scoreB)
        {
            Data odds;
            var error = new Problem();
            ThrowIfFailed(wp_contest_odds(Reading(rules), scoreA, scoreB, out odds, error), error);
            return odds;
        }

        /// <summary>What two orders come to, with no dice, for a host with its own combat formula:
        /// `battle`, `phases` and `sides`. It reads only each army's "legion.speed" and
        /// "legion.morale", so they need no units.</summary>
        public static Data TacticsPlan(Rules rules, Army a, string orderA, Army b, string orderB)
        {
            Data plan;
            var error = new Problem();
            ThrowIfFailed(wp_tactics_plan(Reading(rules), Reading(a), Utf8(orderA), Reading(b),
                Utf8(orderB), out plan, error), error);
            return plan;
        }

        /// <summary>Fights the plan: `plan`, the losses in each phase, who retreats and each
        /// character's fate.</summary>
        public static Data TacticsFight(Rules rules, Army a, string orderA, Army b, string orderB,
            Dice dice)
        {
            Data result;
            var error = new Problem();
            ThrowIfFailed(wp_tactics_fight(Reading(rules), Reading(a), Utf8(orderA), Reading(b),
                Utf8(orderB), Changing(dice), out result, error), error);
            dice?.Changed();
            return result;
        }

        /// <summary>Fights trials first to `first + trials - 1`, trial k on stream k, and counts
        /// the outcomes.</summary>
        public static Data TacticsSimulate(Rules rules, Army a, string orderA, Army b,
            string orderB, byte[] seed, ulong first, ulong trials)
        {
            Data counts;
            var error = new Problem();
            ThrowIfFailed(wp_tactics_simulate(Reading(rules), Reading(a), Utf8(orderA), Reading(b),
                Utf8(orderB), Given(seed, nameof(seed)), Size(seed), first, trials, out counts,
                error), error);
            return counts;
        }

        /// <summary>Checks a record of fair dice against the commitment, in hex, that was published
        /// before the game, and every die against the seed. With NULL it takes the record's own,
        /// which proves less. The report has `commitment`, `phrases`, `seed_hex`, how many `steps`
        /// and `dice` were checked, and how many `forced_undos` and `referee_answers` there
        /// were.</summary>
        public static Data RecordVerify(byte[] bytes, string commitment)
        {
            Data report;
            var error = new Problem();
            ThrowIfFailed(wp_record_verify(bytes, Size(bytes), Utf8(commitment), out report, error),
                error);
            return report;
        }

        /// <summary>Draws a view as an SVG map, to print or to show. Free it with
        /// wp_text_free().</summary>
        public static string ViewMap(Data view)
        {
            IntPtr svg;
            var error = new Problem();
            ThrowIfFailed(wp_view_map(Reading(view), out svg, error), error);
            return Take(svg);
        }

        /// <summary>Tests an answer against a view's open prompt, for a client that has no battle.
        /// It knows all the rules of picking and placing, but not those that tie one assigned item
        /// to another.</summary>
        public static void ViewCheck(Data view, Answer answer)
        {
            var error = new Problem();
            ThrowIfFailed(wp_view_check(Reading(view), Reading(answer), error), error);
        }

        /// <summary>As wp_battle_explain(), from a view.</summary>
        public static Data ViewExplain(Data view, Answer answer)
        {
            Data verdict;
            var error = new Problem();
            ThrowIfFailed(wp_view_explain(Reading(view), Reading(answer), out verdict, error),
                error);
            return verdict;
        }
    }

    public sealed partial class Data : Handle
    {
        internal override void Free() => wp_data_free(handle);

        /// <summary>The node at a path, or NULL.</summary>
        public Data Get(string path)
        {
            return Lend<Data>(wp_data_get(Reading(this), Utf8(path)), true);
        }

        /// <summary>The wp_data_kind of the node at a path.</summary>
        public int Type(string path)
        {
            return wp_data_type(Reading(this), Utf8(path));
        }

        /// <summary>The number or boolean at a path, or otherwise if there is none.</summary>
        public double Number(string path, double otherwise)
        {
            return wp_data_number(Reading(this), Utf8(path), otherwise);
        }

        /// <summary>The text at a path, or NULL if there is none.</summary>
        public string Text(string path)
        {
            return Copied(wp_data_text(Reading(this), Utf8(path)), this);
        }

        /// <summary>How many children the list or object at a path has; 0 for anything
        /// else.</summary>
        public int Count(string path)
        {
            return (int)wp_data_count(Reading(this), Utf8(path));
        }

        /// <summary>A list's or an object's child, counted from 0, or NULL.</summary>
        public Data At(int index)
        {
            return Lend<Data>(wp_data_at(Reading(this), Size(index)), true);
        }

        /// <summary>The key of an object's child, or NULL.</summary>
        public string Key(int index)
        {
            return Copied(wp_data_key(Reading(this), Size(index)), this);
        }

        /// <summary>Writes a node as JSON in a wp_json_style, in every build. Free it with
        /// wp_text_free().</summary>
        public string WriteJson(int style)
        {
            IntPtr json;
            var error = new Problem();
            ThrowIfFailed(wp_data_write_json(Reading(this), style, out json, error), error);
            return Take(json);
        }

        /// <summary>Reads JSON into a tree, such as a view that came over the wire.</summary>
        public static Data ReadJson(byte[] bytes)
        {
            Data data;
            var error = new Problem();
            ThrowIfFailed(wp_data_read_json(bytes, Size(bytes), out data, error), error);
            return data;
        }

        /// <summary>Says why a path gives nothing: where it stops, with the nearest key, or that
        /// its node is not of a wp_data_kind. With WP_DATA_ABSENT any kind will do.</summary>
        public void Check(string path, int kind)
        {
            var error = new Problem();
            ThrowIfFailed(wp_data_check(Reading(this), Utf8(path), kind, error), error);
        }

        /// <summary>An empty WP_DATA_OBJECT or WP_DATA_LIST, for the setters to fill.</summary>
        public static Data New(int kind)
        {
            Data data;
            var error = new Problem();
            ThrowIfFailed(wp_data_new(kind, out data, error), error);
            return data;
        }

        /// <summary>Sets a finite number.</summary>
        public void SetNumber(string path, double value)
        {
            var error = new Problem();
            ThrowIfFailed(wp_data_set_number(Changing(this), Utf8(path), value, error), error);
            Changed();
        }

        /// <summary>Sets false for 0, and else true.</summary>
        public void SetFlag(string path, int value)
        {
            var error = new Problem();
            ThrowIfFailed(wp_data_set_flag(Changing(this), Utf8(path), value, error), error);
            Changed();
        }

        /// <summary>Sets a text, or null for NULL.</summary>
        public void SetText(string path, string value)
        {
            var error = new Problem();
            ThrowIfFailed(wp_data_set_text(Changing(this), Utf8(path), Utf8(value), error), error);
            Changed();
        }

        /// <summary>Sets a copy of any node. With an empty path, the whole tree becomes that
        /// copy.</summary>
        public void Set(string path, Data value)
        {
            var error = new Problem();
            ThrowIfFailed(wp_data_set(Changing(this), Utf8(path), Reading(value), error), error);
            Changed();
        }
    }

    public sealed partial class Dice : Handle
    {
        internal override void Free() => wp_dice_free(handle);

        /// <summary>Dice from a seed of any bytes. Each stream of a seed is independent; 0 is the
        /// usual one.</summary>
        public static Dice NewSeeded(byte[] seed, ulong stream)
        {
            Dice dice;
            var error = new Problem();
            ThrowIfFailed(wp_dice_new_seeded(Given(seed, nameof(seed)), Size(seed), stream,
                out dice, error), error);
            return dice;
        }

        /// <summary>Dice seeded with 32 bytes from the system. wp_dice_data() tells the
        /// seed.</summary>
        public static Dice NewSystem()
        {
            Dice dice;
            var error = new Problem();
            ThrowIfFailed(wp_dice_new_system(out dice, error), error);
            return dice;
        }

        /// <summary>Dice that show the given faces in order, whatever die is rolled, and then run
        /// out.</summary>
        public static Dice NewScripted(int[] faces)
        {
            Dice dice;
            var error = new Problem();
            ThrowIfFailed(wp_dice_new_scripted(faces, Size(faces), out dice, error), error);
            return dice;
        }

        /// <summary>Real dice, for a battle only: each roll is a prompt, and a player enters what
        /// it shows.</summary>
        public static Dice NewPhysical()
        {
            Dice dice;
            var error = new Problem();
            ThrowIfFailed(wp_dice_new_physical(out dice, error), error);
            return dice;
        }

        /// <summary>Provably fair dice, for one battle only. Every view shows a commitment to the
        /// secret and the setup, each side is asked for a phrase before the first roll, and the
        /// seed comes from all of it. Give a NULL secret for one from the system, or else 32 bytes
        /// that nobody can guess.</summary>
        public static Dice NewFair(byte[] secret)
        {
            Dice dice;
            var error = new Problem();
            ThrowIfFailed(wp_dice_new_fair(secret, Size(secret), out dice, error), error);
            return dice;
        }

        /// <summary>Seeded, scripted or physical dice that will show what these would, and share
        /// nothing with them. A battle that is given a copy of its own can move to another
        /// thread.</summary>
        public Dice Copy()
        {
            Dice copy;
            var error = new Problem();
            ThrowIfFailed(wp_dice_copy(Reading(this), out copy, error), error);
            return copy;
        }

        /// <summary>Adds faces to the end of a script.</summary>
        public void Append(int[] faces)
        {
            var error = new Problem();
            ThrowIfFailed(wp_dice_append(Changing(this), faces, Size(faces), error), error);
            Changed();
        }

        /// <summary>Drops the faces that a script has not yet shown, such as one that no die can
        /// show.</summary>
        public void Clear()
        {
            var error = new Problem();
            ThrowIfFailed(wp_dice_clear(Changing(this), error), error);
            Changed();
        }

        /// <summary>Rolls one die.</summary>
        public int Roll(int sides)
        {
            int face;
            var error = new Problem();
            ThrowIfFailed(wp_dice_roll(Changing(this), sides, out face, error), error);
            Changed();
            return face;
        }

        /// <summary>Rolls count dice: the same as one at a time, but all or none.</summary>
        public int[] RollMany(int sides, int count)
        {
            var faces = new int[count];
            var error = new Problem();
            ThrowIfFailed(wp_dice_roll_many(Changing(this), sides, faces, Size(count), error),
                error);
            Changed();
            return faces;
        }

        /// <summary>As wp_dice_roll_many(), for dice of up to 255 sides, a byte each. This is the
        /// fastest way.</summary>
        public byte[] RollBytes(int sides, int count)
        {
            var faces = new byte[count];
            var error = new Problem();
            ThrowIfFailed(wp_dice_roll_bytes(Changing(this), sides, faces, Size(count), error),
                error);
            Changed();
            return faces;
        }

        /// <summary>Rolls a notation such as "3d10", "2D+1" (a bare D is a d6), "2d6+1d4", "4d6kh3"
        /// or "3d10&gt;=6". The result has `sides`, `dice`, `modifier` and `total`; `terms`, unless
        /// it is a plain sum of like dice; and perhaps a `note` for the player.</summary>
        public Data RollNotation(string notation)
        {
            Data result;
            var error = new Problem();
            ThrowIfFailed(wp_dice_roll_notation(Changing(this), Utf8(notation), out result, error),
                error);
            Changed();
            return result;
        }

        /// <summary>Describes the dice: `kind`; for seeded ones `seed_hex`, `stream` and
        /// `position`; for a script the faces that are `left`. It foretells every roll, so keep it
        /// from the players.</summary>
        public Data Data()
        {
            Data data;
            var error = new Problem();
            ThrowIfFailed(wp_dice_data(Reading(this), out data, error), error);
            return data;
        }

        /// <summary>Takes up seeded, scripted or physical dice where wp_dice_data() left
        /// them.</summary>
        public static Dice FromData(Data data)
        {
            Dice dice;
            var error = new Problem();
            ThrowIfFailed(wp_dice_from_data(Reading(data), out dice, error), error);
            return dice;
        }
    }

    public sealed partial class Rules : Handle
    {
        internal override void Free() => wp_rules_free(handle);

        /// <summary>The default rules.</summary>
        public static Rules New()
        {
            Rules rules;
            var error = new Problem();
            ThrowIfFailed(wp_rules_new(out rules, error), error);
            return rules;
        }

        /// <summary>An independent copy.</summary>
        public Rules Copy()
        {
            Rules copy;
            var error = new Problem();
            ThrowIfFailed(wp_rules_copy(Reading(this), out copy, error), error);
            return copy;
        }

        /// <summary>Overrides a number.</summary>
        public void SetNumber(string key, double value)
        {
            var error = new Problem();
            ThrowIfFailed(wp_rules_set_number(Changing(this), Utf8(key), value, error), error);
            Changed();
        }

        /// <summary>Overrides a value from its text: a word, a number, or a table as words between
        /// commas.</summary>
        public void SetText(string key, string value)
        {
            var error = new Problem();
            ThrowIfFailed(wp_rules_set_text(Changing(this), Utf8(key), Utf8(value), error), error);
            Changed();
        }

        /// <summary>Applies a JSON file of house rules, which holds only what differs: all of it,
        /// or none.</summary>
        public void Apply(byte[] bytes)
        {
            var error = new Problem();
            ThrowIfFailed(wp_rules_apply(Changing(this), bytes, Size(bytes), error), error);
            Changed();
        }

        /// <summary>One value: `key`, `value`, `origin` and `about`.</summary>
        public Data Get(string key)
        {
            Data value;
            var error = new Problem();
            ThrowIfFailed(wp_rules_get(Reading(this), Utf8(key), out value, error), error);
            return value;
        }

        /// <summary>Everything: `values`, a list in the form of wp_rules_get(), and the names in
        /// force: `hexes`, `kinds` and `tactics`.</summary>
        public Data Data()
        {
            Data data;
            var error = new Problem();
            ThrowIfFailed(wp_rules_data(Reading(this), out data, error), error);
            return data;
        }
    }

    public sealed partial class Army : Handle
    {
        internal override void Free() => wp_army_free(handle);

        /// <summary>An army with no units yet.</summary>
        public static Army New(string name)
        {
            Army army;
            var error = new Problem();
            ThrowIfFailed(wp_army_new(Utf8(name), out army, error), error);
            return army;
        }

        /// <summary>Reads an army in any format that the library knows, which it works out from the
        /// bytes: its own JSON, a BattleScribe or New Recruit roster, stat-block text, a short
        /// list, or a spreadsheet.</summary>
        public static Army Read(byte[] bytes)
        {
            Army army;
            var error = new Problem();
            ThrowIfFailed(wp_army_read(bytes, Size(bytes), out army, error), error);
            return army;
        }

        /// <summary>The same, with two choices, either of which may be NULL. name picks one army of
        /// a spreadsheet that holds several, or one sheet of a workbook; it is an error if the file
        /// has none so called. book is any army, such as a faction's table, from which the units of
        /// a short list or a spreadsheet are filled in by name.</summary>
        public static Army ReadWith(byte[] bytes, string name, Army book)
        {
            Army army;
            var error = new Problem();
            ThrowIfFailed(wp_army_read_with(bytes, Size(bytes), Utf8(name), Reading(book), out army,
                error), error);
            return army;
        }

        /// <summary>An independent copy.</summary>
        public Army Copy()
        {
            Army copy;
            var error = new Problem();
            ThrowIfFailed(wp_army_copy(Reading(this), out copy, error), error);
            return copy;
        }

        /// <summary>Adds a unit at the end, and stores its index in unit unless that is
        /// NULL.</summary>
        public int AddUnit(string name)
        {
            int unit;
            var error = new Problem();
            ThrowIfFailed(wp_army_add_unit(Changing(this), Utf8(name), out unit, error), error);
            Changed();
            return unit;
        }

        /// <summary>Removes a unit. Later units move up one index, and keep their ids.</summary>
        public void RemoveUnit(int unit)
        {
            var error = new Problem();
            ThrowIfFailed(wp_army_remove_unit(Changing(this), unit, error), error);
            Changed();
        }

        /// <summary>Finds the index of the unit with an id, such as 3 for a battle's
        /// "A3".</summary>
        public int FindUnit(int id)
        {
            int unit;
            var error = new Problem();
            ThrowIfFailed(wp_army_find_unit(Reading(this), id, out unit, error), error);
            return unit;
        }

        /// <summary>How many units there are; 0 for NULL.</summary>
        public int UnitCount()
        {
            return wp_army_unit_count(Reading(this));
        }

        /// <summary>Sets a number, or a flag from 0 or 1.</summary>
        public void SetNumber(int unit, string key, double value)
        {
            var error = new Problem();
            ThrowIfFailed(wp_army_set_number(Changing(this), unit, Utf8(key), value, error),
                error);
            Changed();
        }

        /// <summary>Sets any value from its text; "traits" takes words between commas, and "extra"
        /// a JSON object. A NULL value makes it not given again. The key "extra.NAME" is one of the
        /// host's own values.</summary>
        public void SetText(int unit, string key, string value)
        {
            var error = new Problem();
            ThrowIfFailed(wp_army_set_text(Changing(this), unit, Utf8(key), Utf8(value), error),
                error);
            Changed();
        }

        /// <summary>Gives a unit one trait, or with present 0 takes it away.</summary>
        public void SetTrait(int unit, string trait, int present)
        {
            var error = new Problem();
            ThrowIfFailed(wp_army_set_trait(Changing(this), unit, Utf8(trait), present, error),
                error);
            Changed();
        }

        /// <summary>One value, as a tree: null if it is not given, or is a false flag or an empty
        /// list.</summary>
        public Data Get(int unit, string key)
        {
            Data value;
            var error = new Problem();
            ThrowIfFailed(wp_army_get(Reading(this), unit, Utf8(key), out value, error), error);
            return value;
        }

        /// <summary>The Unit Strength of a unit or of the WP_WHOLE_ARMY, with what the rules assume
        /// for a unit that gives none.</summary>
        public int Strength(int unit, Rules rules)
        {
            int strength;
            var error = new Problem();
            ThrowIfFailed(wp_army_strength(Reading(this), unit, Reading(rules), out strength,
                error), error);
            return strength;
        }

        /// <summary>Gives each unit the Movement and melee values that it lacks, as the stage
        /// "rounds" would, by a formula of this library's own. It replaces nothing, lists what it
        /// gave in the unit's "estimated", and adds a warning if it gave anything.</summary>
        public void Estimate()
        {
            var error = new Problem();
            ThrowIfFailed(wp_army_estimate(Changing(this), error), error);
            Changed();
        }

        /// <summary>Every value, in the army format. wp_data_write_json() makes it a file that
        /// reads back.</summary>
        public Data Data()
        {
            Data data;
            var error = new Problem();
            ThrowIfFailed(wp_army_data(Reading(this), out data, error), error);
            return data;
        }

        /// <summary>Writes the army as CSV that no spreadsheet runs as formulas. Free it with
        /// wp_text_free().</summary>
        public string WriteCsv()
        {
            IntPtr csv;
            var error = new Problem();
            ThrowIfFailed(wp_army_write_csv(Reading(this), out csv, error), error);
            return Take(csv);
        }

        /// <summary>How many things wp_army_read() did not understand, or it or wp_army_estimate()
        /// assumed.</summary>
        public int WarningCount()
        {
            return (int)wp_army_warning_count(Reading(this));
        }

        /// <summary>Copies out one such warning. Its status is WP_OK, and the rest reads as an
        /// error does.</summary>
        public Problem Warning(int index)
        {
            var warning = new Problem();
            var error = new Problem();
            ThrowIfFailed(wp_army_warning(Reading(this), Size(index), warning, error), error);
            return warning;
        }
    }

    public sealed partial class Field : Handle
    {
        internal override void Free() => wp_field_free(handle);

        /// <summary>An empty table. A width or depth of 0 takes the rule set's: 72 by 48 by
        /// default.</summary>
        public static Field New(double width, double depth)
        {
            Field field;
            var error = new Problem();
            ThrowIfFailed(wp_field_new(width, depth, out field, error), error);
            return field;
        }

        /// <summary>Reads a battlefield's JSON, in the form of a scenario's `field`.</summary>
        public static Field Read(byte[] bytes)
        {
            Field field;
            var error = new Problem();
            ThrowIfFailed(wp_field_read(bytes, Size(bytes), out field, error), error);
            return field;
        }

        /// <summary>The same from a tree, such as one from wp_field_data() to which the setters
        /// have added a `layout`, `zones` or `markers`.</summary>
        public static Field FromData(Data data)
        {
            Field field;
            var error = new Problem();
            ThrowIfFailed(wp_field_from_data(Reading(data), out field, error), error);
            return field;
        }

        /// <summary>Says which side holds the south edge, unless a rule gives someone the choice; 0
        /// by default.</summary>
        public void SetSouth(int side)
        {
            var error = new Problem();
            ThrowIfFailed(wp_field_set_south(Changing(this), side, error), error);
            Changed();
        }

        /// <summary>Adds a piece of terrain. A width or depth of 0 takes its kind's. Pieces get the
        /// ids "T1", "T2" and so on, in the order added.</summary>
        public void AddPiece(string kind, double x, double y, double width, double depth,
            int facing)
        {
            var error = new Problem();
            ThrowIfFailed(wp_field_add_piece(Changing(this), Utf8(kind), x, y, width, depth, facing,
                error), error);
            Changed();
        }

        /// <summary>Fixes an area's kind, which may be "open". NULL frees it again.</summary>
        public void SetArea(int side, string area, string kind)
        {
            var error = new Problem();
            ThrowIfFailed(wp_field_set_area(Changing(this), side, Utf8(area), Utf8(kind), error),
                error);
            Changed();
        }

        /// <summary>Says whether retreat from an area is blocked, whatever its kind.</summary>
        public void BlockRetreat(int side, string area, int blocked)
        {
            var error = new Problem();
            ThrowIfFailed(wp_field_block_retreat(Changing(this), side, Utf8(area), blocked, error),
                error);
            Changed();
        }

        /// <summary>Allows a kind, or "open", in at most most of the eight areas. Once one kind is
        /// allowed, those that are not named are forbidden.</summary>
        public void Allow(string kind, int most)
        {
            var error = new Problem();
            ThrowIfFailed(wp_field_allow(Changing(this), Utf8(kind), most, error), error);
            Changed();
        }

        /// <summary>Every value, as a scenario's `field` holds it.</summary>
        public Data Data()
        {
            Data data;
            var error = new Problem();
            ThrowIfFailed(wp_field_data(Reading(this), out data, error), error);
            return data;
        }
    }

    public sealed partial class Scenario : Handle
    {
        internal override void Free() => wp_scenario_free(handle);

        /// <summary>A scenario with no armies and no methods.</summary>
        public static Scenario New()
        {
            Scenario scenario;
            var error = new Problem();
            ThrowIfFailed(wp_scenario_new(out scenario, error), error);
            return scenario;
        }

        /// <summary>Reads a scenario's JSON. Armies given as paths are yours to load:
        /// wp_scenario_army_path().</summary>
        public static Scenario Read(byte[] bytes)
        {
            Scenario scenario;
            var error = new Problem();
            ThrowIfFailed(wp_scenario_read(bytes, Size(bytes), out scenario, error), error);
            return scenario;
        }

        /// <summary>Sets an option from its text.</summary>
        public void Set(string key, string value)
        {
            var error = new Problem();
            ThrowIfFailed(wp_scenario_set(Changing(this), Utf8(key), Utf8(value), error), error);
            Changed();
        }

        /// <summary>The path that the file gave for an army that is not yet set, or NULL. It lives
        /// until the scenario is changed.</summary>
        public string ArmyPath(int side)
        {
            return Copied(wp_scenario_army_path(Reading(this), side), this);
        }

        /// <summary>Sets a side's army. What the file gave beside its path, such as a home, is
        /// applied to it.</summary>
        public void SetArmy(int side, Army army)
        {
            var error = new Problem();
            ThrowIfFailed(wp_scenario_set_army(Changing(this), side, Reading(army), error), error);
            Changed();
        }

        /// <summary>A side's army, or NULL. It lives until the scenario is changed.</summary>
        public Army Army(int side)
        {
            return Lend<Army>(wp_scenario_army(Reading(this), side), true);
        }

        /// <summary>Sets the battlefield.</summary>
        public void SetField(Field field)
        {
            var error = new Problem();
            ThrowIfFailed(wp_scenario_set_field(Changing(this), Reading(field), error), error);
            Changed();
        }

        /// <summary>Sets the rules, in place of any that the file gave.</summary>
        public void SetRules(Rules rules)
        {
            var error = new Problem();
            ThrowIfFailed(wp_scenario_set_rules(Changing(this), Reading(rules), error), error);
            Changed();
        }

        /// <summary>The scenario's rules. They live until the scenario is changed.</summary>
        public Rules Rules()
        {
            return Lend<Rules>(wp_scenario_rules(Reading(this)), true);
        }

        /// <summary>Lists a melee for WP_STAGE_MELEE to fight for turns turns, or with 0 to its
        /// end. flags is 0 or WP_CHARGE_RETREAT_BLOCKED.</summary>
        public void AddMelee(string charger, string target, int turns, int flags)
        {
            var error = new Problem();
            ThrowIfFailed(wp_scenario_add_melee(Changing(this), Utf8(charger), Utf8(target), turns,
                flags, error), error);
            Changed();
        }

        /// <summary>Every value, in the scenario format, with the armies in place and the rules
        /// that differ.</summary>
        public Data Data()
        {
            Data data;
            var error = new Problem();
            ThrowIfFailed(wp_scenario_data(Reading(this), out data, error), error);
            return data;
        }

        /// <summary>Plays trials first to `first + trials - 1` with suggested answers, and counts
        /// the outcomes. Trial k is the battle that stream k of the seed gives, so the counts of
        /// ranges add up exactly.</summary>
        public Data Simulate(byte[] seed, ulong first, ulong trials)
        {
            Data counts;
            var error = new Problem();
            ThrowIfFailed(wp_scenario_simulate(Reading(this), Given(seed, nameof(seed)), Size(seed),
                first, trials, out counts, error), error);
            return counts;
        }

        /// <summary>The same, with a choice of players. players is NULL, or a list of each side's
        /// options as wp_adviser_new() takes them. Trial k is the battle in which both sides
        /// delegate with them.</summary>
        public Data SimulateWith(Data players, byte[] seed, ulong first, ulong trials)
        {
            Data counts;
            var error = new Problem();
            ThrowIfFailed(wp_scenario_simulate_with(Reading(this), Reading(players), Given(seed,
                nameof(seed)), Size(seed), first, trials, out counts, error), error);
            return counts;
        }
    }

    public sealed partial class Melee : Handle
    {
        internal override void Free() => wp_melee_free(handle);

        /// <summary>A melee with no values yet.</summary>
        public static Melee New(Rules rules)
        {
            Melee melee;
            var error = new Problem();
            ThrowIfFailed(wp_melee_new(Reading(rules), out melee, error), error);
            return melee;
        }

        /// <summary>Sets one of a side's values.</summary>
        public void Set(int side, string key, int value)
        {
            var error = new Problem();
            ThrowIfFailed(wp_melee_set(Changing(this), side, Utf8(key), value, error), error);
            Changed();
        }

        /// <summary>Takes a side's values from a unit of an army.</summary>
        public void SetUnit(int side, Army army, int unit)
        {
            var error = new Problem();
            ThrowIfFailed(wp_melee_set_unit(Changing(this), side, Reading(army), unit, error),
                error);
            Changed();
        }

        /// <summary>Fights it: `companies` left, `turns`, `fled`, `winner` and `outcome`.</summary>
        public Data Fight(int turns, Dice dice)
        {
            Data result;
            var error = new Problem();
            ThrowIfFailed(wp_melee_fight(Reading(this), turns, Changing(dice), out result, error),
                error);
            dice?.Changed();
            return result;
        }

        /// <summary>The exact odds: `win` for each side, `mutual`, `fled` and `unfinished`, which
        /// sum to 1; `survivors`, whose entry [side][n] is the chance of n companies left; and
        /// `expected_turns`.</summary>
        public Data Odds(int turns)
        {
            Data odds;
            var error = new Problem();
            ThrowIfFailed(wp_melee_odds(Reading(this), turns, out odds, error), error);
            return odds;
        }

        /// <summary>Fights trials first to `first + trials - 1`, trial k on stream k of the seed,
        /// and counts `trials`, `win`, `mutual`, `fled`, `unfinished`, `survivors` and
        /// `total_turns`.</summary>
        public Data Simulate(int turns, byte[] seed, ulong first, ulong trials)
        {
            Data counts;
            var error = new Problem();
            ThrowIfFailed(wp_melee_simulate(Reading(this), turns, Given(seed, nameof(seed)),
                Size(seed), first, trials, out counts, error), error);
            return counts;
        }
    }

    public sealed partial class Answer : Handle
    {
        internal override void Free() => wp_answer_free(handle);

        /// <summary>An empty answer.</summary>
        public static Answer New()
        {
            Answer answer;
            var error = new Problem();
            ThrowIfFailed(wp_answer_new(out answer, error), error);
            return answer;
        }

        /// <summary>Empties the answer, and addresses it to a prompt.</summary>
        public void Begin(Data prompt)
        {
            var error = new Problem();
            ThrowIfFailed(wp_answer_begin(Changing(this), Reading(prompt), error), error);
            Changed();
        }

        /// <summary>The same from the prompt's `side` and `id`, such as those that came with a
        /// player's message.</summary>
        public void Address(int side, int prompt)
        {
            var error = new Problem();
            ThrowIfFailed(wp_answer_address(Changing(this), side, prompt, error), error);
            Changed();
        }

        /// <summary>Picks a choice, or says which item goes next where there are no
        /// positions.</summary>
        public void Pick(string id)
        {
            var error = new Problem();
            ThrowIfFailed(wp_answer_pick(Changing(this), Utf8(id), error), error);
            Changed();
        }

        /// <summary>Gives an item one of its choices. Items that have a `default` may be left
        /// out.</summary>
        public void Assign(string item, string choice)
        {
            var error = new Problem();
            ThrowIfFailed(wp_answer_assign(Changing(this), Utf8(item), Utf8(choice), error),
                error);
            Changed();
        }

        /// <summary>Puts an item's centre at a point.</summary>
        public void Place(string item, double x, double y, int facing)
        {
            var error = new Problem();
            ThrowIfFailed(wp_answer_place(Changing(this), Utf8(item), x, y, facing, error), error);
            Changed();
        }

        /// <summary>Discards a piece, or holds a unit off the table. That is legal only if there is
        /// no room.</summary>
        public void Withhold(string item)
        {
            var error = new Problem();
            ThrowIfFailed(wp_answer_withhold(Changing(this), Utf8(item), error), error);
            Changed();
        }

        /// <summary>Moves nothing more, where the prompt has `may_pass`.</summary>
        public void Pass()
        {
            var error = new Problem();
            ThrowIfFailed(wp_answer_pass(Changing(this), error), error);
            Changed();
        }

        /// <summary>Enters what a roll of real dice shows.</summary>
        public void Dice(int[] faces)
        {
            var error = new Problem();
            ThrowIfFailed(wp_answer_dice(Changing(this), faces, Size(faces), error), error);
            Changed();
        }

        /// <summary>Enters a text, such as a phrase for fair dice.</summary>
        public void Text(string text)
        {
            var error = new Problem();
            ThrowIfFailed(wp_answer_text(Changing(this), Utf8(text), error), error);
            Changed();
        }

        /// <summary>What the answer holds, in its form for the wire.</summary>
        public Data Data()
        {
            Data data;
            var error = new Problem();
            ThrowIfFailed(wp_answer_data(Reading(this), out data, error), error);
            return data;
        }

        /// <summary>Fills the answer from that form, such as a node that wp_data_read_json()
        /// gave.</summary>
        public void FromData(Data data)
        {
            var error = new Problem();
            ThrowIfFailed(wp_answer_from_data(Changing(this), Reading(data), error), error);
            Changed();
        }
    }

    public sealed partial class Battle : Handle
    {
        internal override void Free() => wp_battle_free(handle);

        /// <summary>A battle that has not begun. It copies the scenario, and keeps a reference to
        /// the dice.</summary>
        public static Battle New(Scenario scenario, Dice dice)
        {
            Battle battle;
            var error = new Problem();
            ThrowIfFailed(wp_battle_new(Reading(scenario), Changing(dice), out battle, error),
                error);
            dice?.Changed();
            return battle;
        }

        /// <summary>Plays some wp_stage values. Later ones can be started afterwards, but one that
        /// was passed over cannot. If a method lacks a value, this call says so before anything is
        /// rolled.</summary>
        public void Start(int stages)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_start(Changing(this), stages, error), error);
            Changed();
        }

        /// <summary>A side's open prompt, or NULL. The referee gets either side's, side 0's first.
        /// It lives until a call changes the battle.</summary>
        public Data Prompt(int viewer)
        {
            return Lend<Data>(wp_battle_prompt(Reading(this), Viewer(viewer)), true);
        }

        /// <summary>WP_OK if a viewer has a prompt. Otherwise it says why wp_battle_prompt() gives
        /// nothing: WP_ERROR_ARGUMENT if it is no viewer, which gets no events either, and else
        /// WP_ERROR_STATE.</summary>
        public void CheckPrompt(int viewer)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_check_prompt(Reading(this), Viewer(viewer), error), error);
        }

        /// <summary>Fills answer as a sound, quick player would, from what the prompt's side knows.
        /// prompt must be the very one that wp_battle_prompt() gave, so that a client cannot ask
        /// about its enemy's. It never uses the battle's dice: for real dice or a phrase, it draws
        /// on the system's randomness.</summary>
        public void Suggest(Data prompt, Answer answer)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_suggest(Reading(this), Reading(prompt), Changing(answer),
                error), error);
            answer?.Changed();
        }

        /// <summary>Says whether an answer from sender is legal, and if not why, without giving
        /// it.</summary>
        public void Check(int sender, Answer answer)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_check(Reading(this), sender, Reading(answer), error), error);
        }

        /// <summary>As wp_battle_check(), but an illegal answer is a result and not a failure:
        /// `legal`; and if it is not, the `code`, the `message`, the `item`, the `obstacle` that is
        /// in the way, and the `measure` against the `limit`, each null where it does not
        /// apply.</summary>
        public Data Explain(int sender, Answer answer)
        {
            Data verdict;
            var error = new Problem();
            ThrowIfFailed(wp_battle_explain(Reading(this), sender, Reading(answer), out verdict,
                error), error);
            return verdict;
        }

        /// <summary>Gives an answer. sender is who it really came from: a side can answer only for
        /// itself. WP_REFEREE can answer for either, and the record and the events then say so.
        /// Only a side can give its phrase for fair dice.</summary>
        public void Answer(int sender, Answer answer)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_answer(Changing(this), sender, Reading(answer), error), error);
            Changed();
        }

        /// <summary>How many events a viewer has been told. Each viewer's are numbered separately,
        /// from 0.</summary>
        public int EventCount(int viewer)
        {
            return (int)wp_battle_event_count(Reading(this), Viewer(viewer));
        }

        /// <summary>An event, or NULL: a `type`, a sentence in `text`, and its own fields. It lives
        /// as long as the battle.</summary>
        public Data Event(int viewer, int index)
        {
            return Lend<Data>(wp_battle_event(Reading(this), Viewer(viewer), Size(index)), false);
        }

        /// <summary>A snapshot of what a viewer knows, with its open prompts. The referee's is the
        /// whole state.</summary>
        public Data View(int viewer)
        {
            Data view;
            var error = new Problem();
            ThrowIfFailed(wp_battle_view(Reading(this), Viewer(viewer), out view, error), error);
            return view;
        }

        /// <summary>One unit, as a viewer's view has it, at a small part of the cost.</summary>
        public Data Unit(int viewer, string unit)
        {
            Data data;
            var error = new Problem();
            ThrowIfFailed(wp_battle_unit(Reading(this), Viewer(viewer), Utf8(unit), out data,
                error), error);
            return data;
        }

        /// <summary>A side's army for the next battle: with its losses, and without the destroyed
        /// or the dead.</summary>
        public Army Army(int side)
        {
            Army army;
            var error = new Problem();
            ThrowIfFailed(wp_battle_army(Reading(this), side, out army, error), error);
            return army;
        }

        /// <summary>A copy of the scenario that the battle began from, with any ambush and both
        /// armies' `extra`.</summary>
        public Scenario Scenario()
        {
            Scenario scenario;
            var error = new Problem();
            ThrowIfFailed(wp_battle_scenario(Reading(this), out scenario, error), error);
            return scenario;
        }

        /// <summary>A new reference to the battle's dice, such as to go on from a loaded battle to
        /// the next. Free it with wp_dice_free().</summary>
        public Dice Dice()
        {
            Dice dice;
            var error = new Problem();
            ThrowIfFailed(wp_battle_dice(Changing(this), out dice, error), error);
            Changed();
            return dice;
        }

        /// <summary>A cheap copy for a computer player to try things on: the battle as viewer knows
        /// it, with the secrets that it does not know filled in as wp_battle_suggest() would. It
        /// rolls dice, which must not be the battle's own. It starts with no events, and cannot be
        /// saved.</summary>
        public Battle Copy(int viewer, Dice dice)
        {
            Battle copy;
            var error = new Problem();
            ThrowIfFailed(wp_battle_copy(Reading(this), Viewer(viewer), Changing(dice), out copy,
                error), error);
            dice?.Changed();
            return copy;
        }

        /// <summary>As wp_battle_copy(), for a search: the copy tells no events, has no history to
        /// undo, and builds no prompt that delegation answers. Its dice cannot be real
        /// ones.</summary>
        public Battle CopyQuiet(int viewer, Dice dice)
        {
            Battle copy;
            var error = new Problem();
            ThrowIfFailed(wp_battle_copy_quiet(Reading(this), Viewer(viewer), Changing(dice),
                out copy, error), error);
            dice?.Changed();
            return copy;
        }

        /// <summary>Replaces the scouting stage. If leader is WP_NOBODY, margin and grade are 0.
        /// Otherwise grade is 1 to 3.</summary>
        public void SetAdvantage(int leader, double margin, int grade)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_set_advantage(Changing(this), leader, margin, grade, error),
                error);
            Changed();
        }

        /// <summary>Replaces the terrain stage.</summary>
        public void SetField(Field field)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_set_field(Changing(this), Reading(field), error), error);
            Changed();
        }

        /// <summary>Deploys or moves a unit: anywhere on the table, clear of other units and of
        /// blocking terrain, once any draft of terrain is over. A deployment that follows places
        /// only the rest. During a scouting turn it moves an advance unit by the host's own
        /// movement rules.</summary>
        public void Place(string unit, double x, double y, int facing)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_place(Changing(this), Utf8(unit), x, y, facing, error), error);
            Changed();
        }

        /// <summary>Deploys or moves a unit to an area of side, with no position.</summary>
        public void PlaceInArea(string unit, int side, string area)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_place_in_area(Changing(this), Utf8(unit), side, Utf8(area),
                error), error);
            Changed();
        }

        /// <summary>Announces a side's next turn. Its forces that are due test, and those that
        /// arrive are placed.</summary>
        public void BeginTurn(int side)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_begin_turn(Changing(this), side, error), error);
            Changed();
        }

        /// <summary>Declares a charge, with any wp_charge_flag: the Presence test, the reaction and
        /// any shooting. Unless that ends it, the two units are then in a melee that waits for
        /// wp_battle_fight().</summary>
        public void Charge(string charger, string target, int flags)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_charge(Changing(this), Utf8(charger), Utf8(target), flags,
                error), error);
            Changed();
        }

        /// <summary>Fights turns turns of a unit's melee, or with 0 to its end. initiative is the
        /// side that has it in those turns, or WP_NOBODY to follow the rules.</summary>
        public void Fight(string unit, int turns, int initiative)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_fight(Changing(this), Utf8(unit), turns, initiative, error),
                error);
            Changed();
        }

        /// <summary>Ends a unit's melees where they stand. All keep their losses. It is allowed
        /// while one of those melees has a prompt open, and closes it.</summary>
        public void Disengage(string unit)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_disengage(Changing(this), Utf8(unit), error), error);
            Changed();
        }

        /// <summary>Modifies a unit's dice or targets for a wp_duration, in place of any earlier
        /// change to that key for that duration. key is "hand", "command" or "missile" (dice),
        /// "defence" (the enemy's target) or "test" (the target of its own tests).</summary>
        public void Modify(string unit, string key, int change, int duration)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_modify(Changing(this), Utf8(unit), Utf8(key), change, duration,
                error), error);
            Changed();
        }

        /// <summary>The exact odds as things stand, with all losses, files and modifiers: of the
        /// melee between two units, or else of a charge by unit. They have the fields of
        /// wp_melee_odds(), whose pairs are in the order of `units`. It changes nothing.</summary>
        public Data Odds(string unit, string enemy, Data options)
        {
            Data odds;
            var error = new Problem();
            ThrowIfFailed(wp_battle_odds(Reading(this), Utf8(unit), Utf8(enemy), Reading(options),
                out odds, error), error);
            return odds;
        }

        /// <summary>Takes any step that a record can hold, such as `{"do": "losses", "unit": "A3",
        /// "companies": 2}`. This is how a host's own rules roll, ask, tell, inflict losses, score
        /// and finish. The manual lists the steps, and says which can come while a prompt is open.
        /// They have the referee's authority, so never pass on one from a player.</summary>
        public void Step(Data step)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_step(Changing(this), Reading(step), error), error);
            Changed();
        }

        /// <summary>Adds a placement to the end of a side's secret orders, which are used as its
        /// turns come. The answer needs no prompt. An order that is illegal by then is dropped, and
        /// its side is told why. It stands again if the latest move is then undone. In a battle
        /// with rounds, once the deployment is over, it may also be a charge, a move, a shot or a
        /// pass for the side's present or next turn.</summary>
        public void Order(int side, Answer placement)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_order(Changing(this), side, Reading(placement), error), error);
            Changed();
        }

        /// <summary>Drops the orders that a side has left.</summary>
        public void CancelOrders(int side)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_cancel_orders(Changing(this), side, error), error);
            Changed();
        }

        /// <summary>Hands a side's decisions in some wp_stage values to wp_battle_suggest(), or
        /// with 0 takes them back. Its orders come first, and it still rolls its own real dice and
        /// gives its own phrase. The enemy is not told. The step `delegate` can name another
        /// player: see wp_adviser_new().</summary>
        public void Delegate(int side, int stages)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_delegate(Changing(this), side, stages, error), error);
            Changed();
        }

        /// <summary>A side gives up, at any moment. The battle then takes nothing more but a forced
        /// undo.</summary>
        public void Concede(int side)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_concede(Changing(this), side, error), error);
            Changed();
        }

        /// <summary>Takes back a side's last answer, unless a roll, a reveal or anyone else's move
        /// came after it. That also ends the side's orders and delegation.</summary>
        public void Undo(int side)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_undo(Changing(this), side, error), error);
            Changed();
        }

        /// <summary>The referee takes back the last count answers and host's calls, whatever
        /// followed them, in a wp_undo_mode. WP_UNDO_CORRECT_DICE counts only rolls of real dice,
        /// and the other modes count all but those. It ends both sides' orders and delegation, and
        /// no player can undo further.</summary>
        public void ForceUndo(int count, int mode)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_force_undo(Changing(this), count, mode, error), error);
            Changed();
        }

        /// <summary>A battle's table, or NULL for NULL. It lives as long as the battle and follows
        /// it. None of it is secret.</summary>
        public Table Table()
        {
            return Lend<Table>(wp_battle_table(Reading(this)), false);
        }

        /// <summary>Writes the record as JSON, at any moment. Free it with
        /// wp_text_free().</summary>
        public string Save()
        {
            IntPtr json;
            var error = new Problem();
            ThrowIfFailed(wp_battle_save(Reading(this), out json, error), error);
            return Take(json);
        }

        /// <summary>Replays a record, checking every step and die, and gives the battle as it was
        /// saved. With NULL dice it goes on with the record's own, of which a record of host dice
        /// has none. A record of scripted or host dice can take any scripted or host dice. A seeded
        /// one can take dice of its own seed and stream, which are moved on if they are behind
        /// it.</summary>
        public static Battle Load(byte[] bytes, Dice dice)
        {
            Battle battle;
            var error = new Problem();
            ThrowIfFailed(wp_battle_load(bytes, Size(bytes), Changing(dice), out battle, error),
                error);
            dice?.Changed();
            return battle;
        }

        /// <summary>As wp_battle_load(), for a record from a stranger: it fails with WP_ERROR_LIMIT
        /// once the replay has cost more than work. A unit of work is about one comparison of two
        /// shapes.</summary>
        public static Battle LoadWithin(byte[] bytes, Dice dice, ulong work)
        {
            Battle battle;
            var error = new Problem();
            ThrowIfFailed(wp_battle_load_within(bytes, Size(bytes), Changing(dice), work,
                out battle, error), error);
            dice?.Changed();
            return battle;
        }

        /// <summary>A list of the record's steps after the first known, each with its `number` from
        /// 1 and a `check`, for a server to append to what it has stored. They are as secret as the
        /// record.</summary>
        public Data Steps(int known)
        {
            Data steps;
            var error = new Problem();
            ThrowIfFailed(wp_battle_steps(Reading(this), Size(known), out steps, error), error);
            return steps;
        }

        /// <summary>Replays one such step on a battle that has all those before it. One that is out
        /// of order, repeated, damaged or from another game gives WP_ERROR_MISMATCH.</summary>
        public void Append(Data step)
        {
            var error = new Problem();
            ThrowIfFailed(wp_battle_append(Changing(this), Reading(step), error), error);
            Changed();
        }
    }

    public sealed partial class Adviser : Handle
    {
        internal override void Free() => wp_adviser_free(handle);

        /// <summary>Sets a player to think about a prompt, which is given as to
        /// wp_battle_suggest(). options is NULL, or an object with any of these, which the step
        /// `delegate` takes too: - `player`: `random`, `quick` (the default) or `strong`; or an
        /// object of them by stage; - `effort`: the playouts that `strong` spends on an ordinary
        /// question, from 1 to 10000; - `key`: a text from which the player's chance comes, in
        /// place of the battle's own key.</summary>
        public static Adviser New(Battle battle, Data prompt, Data options)
        {
            Adviser adviser;
            var error = new Problem();
            ThrowIfFailed(wp_adviser_new(Reading(battle), Reading(prompt), Reading(options),
                out adviser, error), error);
            return adviser;
        }

        /// <summary>Runs up to playouts more, and gives the best `answer` so far (for
        /// wp_answer_from_data()), a sentence that says `why`, the playouts `spent`, and the most
        /// that are `left`. With none left the answer is final, and does not depend on how the work
        /// was divided. Only `strong` needs any.</summary>
        public Data Think(int playouts)
        {
            Data advice;
            var error = new Problem();
            ThrowIfFailed(wp_adviser_think(Changing(this), playouts, out advice, error), error);
            Changed();
            return advice;
        }
    }

    public sealed partial class Table : Handle
    {
        internal override void Free() => wp_table_free(handle);

        /// <summary>The table that a view shows.</summary>
        public static Table FromView(Data view)
        {
            Table table;
            var error = new Problem();
            ThrowIfFailed(wp_table_from_view(Reading(view), out table, error), error);
            return table;
        }

        /// <summary>The least distance between two things, or 0 if they touch. Each is a unit's id
        /// or name, or the id of a piece or a marker.</summary>
        public double Distance(string from, string to)
        {
            double inches;
            var error = new Problem();
            ThrowIfFailed(wp_table_distance(Reading(this), Utf8(from), Utf8(to), out inches, error),
                error);
            return inches;
        }

        /// <summary>Whether one unit can see another, in any direction: 1 or 0.</summary>
        public int Sight(string unit, string other)
        {
            int seen;
            var error = new Problem();
            ThrowIfFailed(wp_table_sight(Reading(this), Utf8(unit), Utf8(other), out seen, error),
                error);
            return seen;
        }

        /// <summary>How unit stands to other: the `distance`, the `face` of the other that it
        /// stands off, whether the other is `in_front` and in `sight`, what it is `hidden_by`, and
        /// the place of `contact` with that face.</summary>
        public Data Measure(string unit, string other)
        {
            Data measures;
            var error = new Problem();
            ThrowIfFailed(wp_table_measure(Reading(this), Utf8(unit), Utf8(other), out measures,
                error), error);
            return measures;
        }

        /// <summary>The `ground` at a point. Unless unit is NULL, also the unit's `distance` and
        /// `path` to it, and whether it is `legal` for the unit to stand there at this facing, or
        /// else why not.</summary>
        public Data MeasureAt(string unit, double x, double y, int facing)
        {
            Data measures;
            var error = new Problem();
            ThrowIfFailed(wp_table_measure_at(Reading(this), Utf8(unit), x, y, facing, out measures,
                error), error);
            return measures;
        }
    }
}
