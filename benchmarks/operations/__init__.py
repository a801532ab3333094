"""The ground station, the console and the server, under bad links, faults and long use."""
