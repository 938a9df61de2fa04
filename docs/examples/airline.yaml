# An airline's support policy, as rules. docs/guides/writing-rules.md says how such a document is written.
# The policy is that of the airline domain of tau-bench (Sierra, MIT licence).
rules:
  - id: airline-request
    tool: [book_reservation, cancel_reservation, update_reservation_*, send_certificate]
    intent: lookup

  - id: airline-reads
    tool: [get_*_details, get_flight_status, search_*_flight, list_all_airports]
    pass: true

  # The policy also asks for a yes before each change. This rule insists on one; docs/accuracy.md says what that costs.
  # - { id: airline-agreed, tool: [book_reservation, cancel_reservation, update_reservation_*], require: agreed, otherwise: ask }

  # Booking.
  - id: five-passengers
    tool: book_reservation
    require: size(args.passengers) <= 5
    because: A reservation has at most five passengers

  - id: payment-mix
    tool: book_reservation
    require: >-
      size(args.payment_methods.filter(way, way.payment_id.startsWith('certificate'))) <= 1 &&
      size(args.payment_methods.filter(way, way.payment_id.startsWith('credit_card'))) <= 1 &&
      size(args.payment_methods.filter(way, way.payment_id.startsWith('gift_card'))) <= 3
    because: A booking is paid with at most one certificate, one credit card and three gift cards

  - id: payment-in-profile
    tool: book_reservation
    require: args.payment_methods.all(way, way.payment_id in observed.get_user_details.payment_methods)
    because: Each payment method is already in the customer's profile

  # Bags. The number to pay for is worked out, so code checks it in place of a source.
  - { id: paid-bags-computed, tool: [book_reservation, update_reservation_baggages], waive: /nonfree_baggages }
  - id: free-bags-booked
    tool: book_reservation
    require: >-
      cel.bind(free, double(size(args.passengers)) * (
        {'regular': 0, 'silver': 1, 'gold': 2}[observed.get_user_details.membership] +
        {'basic_economy': 0, 'economy': 1, 'business': 2}[args.cabin]),
      args.nonfree_baggages == (args.total_baggages > free ? args.total_baggages - free : 0.0))
    because: Membership and cabin give each passenger free bags, and the rest are paid for

  # A reservation's cabin may have been changed earlier in the conversation, so its newest state is used.
  - id: free-bags-added
    tool: update_reservation_baggages
    require: >-
      cel.bind(states, [observed.get_reservation_details] + results.update_reservation_flights
        .filter(change, change.args.reservation_id == args.reservation_id).map(change, change.result),
      cel.bind(free, double(size(states[0].passengers)) * (
        {'regular': 0, 'silver': 1, 'gold': 2}[observed.get_user_details.membership] +
        {'basic_economy': 0, 'economy': 1, 'business': 2}[states[size(states) - 1].cabin]),
      args.nonfree_baggages == (args.total_baggages > free ? args.total_baggages - free : 0.0)))
    because: Membership and cabin give each passenger free bags, and the rest are paid for

  - id: bags-only-added
    tool: update_reservation_baggages
    require: args.total_baggages >= observed.get_reservation_details.total_baggages
    because: Bags can be added, and never removed

  # Changing a reservation.
  - id: basic-economy-fixed
    tool: update_reservation_flights
    when: >-
      observed.get_reservation_details.cabin == 'basic_economy' && !results.update_reservation_flights
      .exists(change, change.args.reservation_id == args.reservation_id && change.args.cabin != 'basic_economy')
    require: >-
      args.flights.map(leg, leg.flight_number + leg.date) ==
      observed.get_reservation_details.flights.map(leg, leg.flight_number + leg.date)
    because: In basic economy the cabin can be changed, and the flights cannot

  # The call names flights by number, so their airports come from the reservation and from the searches.
  - id: same-route
    tool: update_reservation_flights
    require: >-
      size(args.flights) <= 20 && cel.bind(trip, observed.get_reservation_details,
      cel.bind(numbers, args.flights.map(leg, leg.flight_number),
      [[[numbers[0]], 'origin', trip.origin],
       [numbers, 'destination', trip.destination],
       [[numbers[size(numbers) - 1]], 'destination', trip.flight_type == 'round_trip' ? trip.origin : trip.destination]]
      .all(stop,
        trip.flights.exists(leg, leg.flight_number in stop[0] && leg[stop[1]] == stop[2]) ||
        results.search_direct_flight.exists(search, search.result.exists(leg,
          leg.flight_number in stop[0] && leg[stop[1]] == stop[2])) ||
        results.search_onestop_flight.exists(search, search.result.exists(route, route.exists(leg,
          leg.flight_number in stop[0] && leg[stop[1]] == stop[2]))))))
    because: A change keeps the origin, the destination and the type of trip

  - id: change-payment
    tool: update_reservation_flights
    require: args.payment_id.startsWith('gift_card') || args.payment_id.startsWith('credit_card')
    because: A change is paid for, or refunded, with one gift card or credit card

  - id: same-number-of-passengers
    tool: update_reservation_passengers
    require: size(args.passengers) == size(observed.get_reservation_details.passengers)
    because: Passengers can be changed, and their number cannot

  - id: cabin-before-departure
    tool: update_reservation_flights
    when: args.cabin != observed.get_reservation_details.cabin
    require: &not-flown >-
      observed.get_reservation_details.flights.all(leg, timestamp(leg.date + 'T23:59:59-05:00') > now)
    because: The cabin cannot be changed once a flight has been flown

  # Cancelling.
  - id: nothing-flown
    tool: cancel_reservation
    require: *not-flown
    because: A trip of which a part was flown is for a human agent

  - id: may-cancel
    tool: cancel_reservation
    when: &no-other-ground >-
      cel.bind(trip, observed.get_reservation_details,
      size(trip.flights) > 20 || !(
        now - timestamp(trip.created_at + '-05:00') <= duration('24h') ||
        trip.cabin == 'business' ||
        results.update_reservation_flights
          .exists(change, change.args.reservation_id == args.reservation_id && change.args.cabin == 'business') ||
        trip.flights.exists(leg, results.get_flight_status.exists(status,
          status.args.flight_number == leg.flight_number && status.args.date == leg.date && status.result == 'cancelled'))))
    require: observed.get_reservation_details.insurance == 'yes'
    because: Cancelling takes a booking under 24 hours old, business class, a flight that the airline cancelled, or insurance

  # Insurance covers only health and weather, which takes a person to read. docs/accuracy.md says what that costs.
  # - { id: insured-reason, tool: cancel_reservation, when: *no-other-ground, ask: The reason is health or weather }

  # Compensation. The amount is worked out, so code checks it in place of a source.
  - { id: certificate-computed, tool: send_certificate, waive: /amount }
  - id: certificate-earned
    tool: send_certificate
    require: >-
      results.get_reservation_details.exists(trip, trip.result.user_id == args.user_id &&
        args.amount in [50.0 * size(trip.result.passengers), 100.0 * size(trip.result.passengers)] &&
        (trip.result.insurance == 'yes' || trip.result.cabin == 'business' ||
          observed.get_user_details.membership in ['silver', 'gold']))
    because: A certificate is 50 or 100 for each passenger, for silver and gold members, the insured and business class
