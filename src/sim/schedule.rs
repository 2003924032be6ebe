//! The order of a tick, declared once.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{
    bullet, collision, damage, director, enemy, feint, gun, habit, missile, motion, navigation,
    player, radar, score, special, upgrade, weapon,
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

pub fn one_tick() -> Schedule {
    let stage_the_fight = (
        upgrade::take_upgrade,
        director::advance_waves,
        director::announce_arrivals,
        enemy::arrive,
        enemy::age_enemies,
    );
    let player_acts = (
        player::refit,
        special::start_dash,
        player::steer_player,
        gun::fire_gun,
        special::use_special,
    );
    let enemies_act = (
        radar::sweep_radar,
        navigation::navigate,
        weapon::work_weapons,
        missile::guide_missiles,
        missile::guide_seekers,
        bullet::bend_bullets,
        habit::open_wagers,
        feint::send_ghosts,
    );
    let bodies_move = (
        motion::cap_speed,
        motion::move_bodies,
        motion::wrap_screen,
        bullet::expire_projectiles,
    );
    let bodies_meet = (
        collision::arm_warheads,
        collision::hit_player,
        collision::hit_enemies,
        collision::hit_missiles,
    );
    let consequences = (
        habit::settle_wagers,
        feint::judge_feints,
        damage::hurt_enemies,
        damage::hurt_player,
        damage::sweep_fire,
        score::fade_multiplier,
        director::count_goals,
    );

    let mut schedule = Schedule::new(Tick);
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        })
        .add_systems(
            (
                stage_the_fight.chain(),
                player_acts.chain(),
                enemies_act.chain(),
                bodies_move.chain(),
                bodies_meet.chain(),
                consequences.chain(),
            )
                .chain(),
        );
    schedule
}
