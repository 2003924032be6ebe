//! The order of a tick, declared once.

use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};

use super::{
    aim::{habit, radar},
    combat::{chain, collision, damage, feint, ghost, player_hit, seeker, special},
    director,
    enemy::{arrival, missile, navigation, phase, swarm, weapon},
    physics::motion,
    player::{dash, gun, score, ship, upgrade},
    projectile::{bullet, expiry},
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

pub fn one_tick() -> Schedule {
    let waves_advance = (
        upgrade::take_upgrade,
        director::advance_waves,
        director::call_squads,
        director::announce_arrivals,
        arrival::arrive,
        phase::age_enemies,
    );
    let player_acts = (
        ship::apply_ship_stats,
        dash::start_dash,
        ship::steer_player,
        gun::fire_gun,
        special::use_special,
    );
    let enemies_act = (
        radar::update_radar,
        navigation::navigate,
        swarm::steer_drones,
        weapon::update_weapons,
        missile::guide_missiles,
        seeker::guide_seekers,
        bullet::bend_bullets,
        habit::start_dodge_samples,
        ghost::send_ghosts,
    );
    let bodies_move = (
        motion::cap_speed,
        motion::move_bodies,
        motion::wrap_screen,
        expiry::expire_projectiles,
    );
    let bodies_meet = (
        collision::arm_warheads,
        collision::hit_player,
        collision::hit_enemies,
        collision::hit_missiles,
    );
    let consequences = (
        habit::finish_dodge_samples,
        ghost::move_ghosts,
        feint::judge_feints,
        feint::sweep_bursts,
        chain::detonate_blasts,
        damage::hurt_enemies,
        chain::pay_chains,
        player_hit::hurt_player,
        ghost::dismiss_swept_ghosts,
        expiry::sweep_fire,
        score::fade_multiplier,
        director::tend_beacon,
        director::count_goals,
    );

    let mut schedule = Schedule::new(Tick);
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..Default::default()
        })
        .add_systems(
            (
                waves_advance.chain(),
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
