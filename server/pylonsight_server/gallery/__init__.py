"""The known towers: enrolment, and search by appearance and place."""
