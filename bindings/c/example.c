#include <stdio.h>
#include "feint_guidance.h"

int main(void) {
    double position[] = {240, 0}, velocity[] = {0, 0}, gravity[] = {0, -10};
    FeintHit low, high;
    if (feint_lob(2, position, velocity, 50, gravity, &low, &high, NULL) != FEINT_STATUS_HIT)
        return 1;
    printf("fire along (%g, %g), to land in %g s\n", low.direction[0], low.direction[1], low.time);
}
