using Feint;

static class Example
{
    static void Main()
    {
        var arcs = Guidance.Lob(new Vec(240, 0), new Vec(0, 0), 50, new Vec(0, -10));
        if (arcs.Found) System.Console.WriteLine($"fire along {arcs.Value.Low.Direction}, to land in {arcs.Value.Low.Time} s");
    }
}
