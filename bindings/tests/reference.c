/* Runs the cases from cases.mjs through the library. It prints every answer in full, a line a case,
 * for the JavaScript test to compare bit for bit. */

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include "feint_guidance.h"

enum { MOST = 4096 };

static double next(void) {
    double number;
    int read = scanf("%lf", &number);
    assert(read == 1);
    return number;
}

static void fill(double *numbers, size_t count) {
    while (count--) *numbers++ = next();
}

static int is_close(double got, double expected, double share) {
    return got == expected || fabs(got - expected) <= share * fabs(expected) + 1e-15;
}

static void check_case(int turning) {
    static FeintWaypoint path[MOST];
    static FeintHit hits[MOST];
    FeintProblem p;
    feint_problem_init(&p);
    p.target_turning = turning;
    fill(p.shooter_position, 3), fill(p.shooter_velocity, 3), fill(p.shooter_facing, 3);
    p.shooter_turn_rate = next(), p.shooter_delay = next();
    fill(p.target_position, 3), fill(p.target_velocity, 3), fill(p.target_acceleration, 3), fill(p.target_jerk, 3);
    p.target_max_speed = next(), p.projectile_offset = next(), p.projectile_speed = next();
    p.projectile_acceleration = next(), p.projectile_burn = next();
    fill(p.projectile_gravity, 3), p.projectile_drag = next(), fill(p.projectile_wind, 3);
    p.projectile_mass_ratio = next(), p.tolerance = next(), p.horizon = next(), fill(p.arena, 3);
    size_t legs = next(), count;
    for (size_t i = 0; i < legs; i++) path[i].time = next(), fill(path[i].position, 3);

    assert(feint_intercepts(&p, path, legs, hits, MOST, &count, NULL) != FEINT_STATUS_INVALID);
    assert(count == next());
    double first_direct = INFINITY, contact;
    for (size_t i = 0; i < count; i++) {
        double time = next(), launch_time = next(), miss = next(), aim[3], off = 0, size = 0;
        fill(aim, 3);
        for (int axis = 0; axis < 3; axis++) off += fabs(hits[i].direction[axis] - aim[axis]), size += fabs(aim[axis]);
        assert(is_close(hits[i].time, time, miss ? 1e-6 : 1e-9) && is_close(hits[i].miss, miss, 1e-5));
        assert(is_close(hits[i].launch_time, launch_time, 1e-9) && (size == 0 || off < 1e-5));
        if (!miss) first_direct = fmin(first_direct, time);
        printf("%.17g %.17g %.17g %.17g ", hits[i].time, hits[i].launch_time, hits[i].miss, hits[i].direction[0]);
    }
    FeintHit earliest;
    assert(feint_first_contact(&p, path, legs, &contact, NULL) != FEINT_STATUS_INVALID && is_close(contact, next(), 1e-9));
    assert(feint_earliest_hit(&p, path, legs, &earliest, NULL) == (isinf(first_direct) ? FEINT_STATUS_NO_HIT : FEINT_STATUS_HIT));
    assert(is_close(earliest.time, first_direct, 1e-9));
    printf("%.17g %.17g\n", isinf(contact) ? -1 : contact, isinf(earliest.time) ? -1 : earliest.time);
}

static void check_short_calls_and_errors(void) {
    double ahead[] = {400, 0, 0}, crossing[] = {0, 30, 0}, still[] = {0, 0, 0}, up[] = {0, 1, 0};
    FeintHit hit;
    FeintError error;
    assert(feint_lead(2, ahead, crossing, 50, &hit, NULL) == FEINT_STATUS_HIT && hit.time == 10);
    assert(feint_lead(3, ahead, crossing, 20, &hit, NULL) == FEINT_STATUS_NO_HIT && hit.direction[0] == 1);
    assert(feint_turret(2, ahead, still, 50, up, acos(0), &hit, NULL) == FEINT_STATUS_HIT && is_close(hit.time, 9, 1e-12));
    assert(feint_lead(2, ahead, crossing, NAN, &hit, &error) == FEINT_STATUS_INVALID && strstr(error.message, "projectile.speed"));
    assert(feint_lead(4, ahead, crossing, 50, &hit, &error) == FEINT_STATUS_INVALID && strstr(error.message, "2 or 3"));
    assert(feint_lead(2, NULL, crossing, 50, &hit, &error) == FEINT_STATUS_INVALID && strstr(error.message, "null"));
    assert(feint_lead(2, ahead, crossing, 50, NULL, NULL) == FEINT_STATUS_INVALID);

    FeintProblem missile = {0};
    assert(feint_steer(&missile, &hit, &error) == FEINT_STATUS_INVALID && strstr(error.message, "feint_problem_init"));
    feint_problem_init(&missile);
    missile.target_position[0] = 100, missile.projectile_acceleration = 200;
    assert(feint_steer(&missile, &hit, NULL) == FEINT_STATUS_HIT && is_close(hit.time, 1, 1e-12));
    assert(feint_earliest_hit(&missile, NULL, 3, &hit, NULL) == FEINT_STATUS_INVALID);
}

int main(void) {
    int cases = 0;
    for (int turning; scanf("%d", &turning) == 1; cases++) check_case(turning);
    check_short_calls_and_errors();
    assert(cases > 300);
    fprintf(stderr, "C: %d cases agree\n", cases);
}
