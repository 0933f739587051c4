"""What a seat sees and may do. A front end draws a `SeatView`, and sends commands to a `Seat`."""
