//! The earliest hit never allocates or panics. It has a file to itself for the sake of the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use feint::guidance::{Projectile, Scenario, Shooter, Target};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call is passed unchanged to the system allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn awkward_number() -> impl Strategy<Value = f64> {
    let extremes = vec![
        f64::NAN,
        f64::INFINITY,
        f64::NEG_INFINITY,
        f64::MAX,
        1e50,
        1e-160,
        5e-324,
        -0.0,
        -1.0,
    ];
    prop_oneof![6 => (0..5).prop_map(f64::from), 1 => prop::sample::select(extremes)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(2007),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_gives_a_sound_hit_or_none_without_allocating(
        n in prop::array::uniform19(awkward_number()),
        wraps: bool,
    ) {
        let scenario = Scenario {
            shooter: Shooter { position: [n[0], n[1]], velocity: [n[2], n[3]] },
            target: Target {
                position: [n[4], n[5]],
                velocity: [n[6], n[7]],
                acceleration: [n[8], n[9]],
                max_speed: n[10],
            },
            projectile: Projectile { offset: n[11], speed: n[12], acceleration: n[13], burn: n[14] },
            tolerance: n[15],
            horizon: n[16],
            arena: wraps.then_some([10.0 * n[17], 10.0 * n[18]]),
        };
        let before = ALLOCATIONS.get();
        let hit = scenario.earliest_hit();
        prop_assert_eq!(ALLOCATIONS.get(), before);
        if let Some(hit) = hit {
            let [x, y] = hit.direction;
            prop_assert_eq!(scenario.validate(), Ok(()));
            prop_assert!((0.0..=scenario.horizon).contains(&hit.time));
            prop_assert!((x * x + y * y - 1.0).abs() < 1e-12);
        }
    }
}
