"""The functions that the expressions in a spec can call. Every public function of these modules is available."""
